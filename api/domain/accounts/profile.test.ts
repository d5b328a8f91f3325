import { expect, test, vi } from 'vitest';
import { noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';
import { sweepAudio } from '../audio/library.js';

const studio = await openStudio();

async function scriptOf(user) {
  return Object.assign(studio.visitor(), { token: await user.call('mutation { createApiToken(name: "CI") }') });
}

test('an API token acts as its user, cannot make another or take the account, and can be revoked by its owner alone', async () => {
  const user = await studio.user();
  const script = await scriptOf(user);
  expect(await script.call('{ me { id } }')).toEqual({ id: user.id });
  await expect(scriptOf(script)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(script.call('mutation { deleteAccount }')).rejects.toMatchObject({ code: 'FORBIDDEN' });

  const [{ id }] = (await user.call('{ apiTokens { items { id } } }')).items;
  const revoke = (caller) => caller.call(`mutation { revokeApiToken(id: "${id}") }`);
  await expect(revoke(await studio.user())).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await revoke(user);
  await expect(script.call('{ me { id } }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('a new password needs the old one, and ends every other token', async () => {
  const user = await studio.user();
  const script = await scriptOf(user);
  const change = (current) =>
    user.call(`mutation { changePassword(currentPassword: "${current}", newPassword: "battery staple") }`);
  await expect(change('a guess')).rejects.toMatchObject({ code: 'WRONG_PASSWORD' });
  await change('correct horse');
  await expect(script.call('{ me { id } }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await change('battery staple')).toBe(true);
});

test('deleting an account removes its audio, jobs and tickets, and frees its email', async () => {
  const user = await studio.user();
  const audioId = await user.upload(noise());
  await user.startMaster({ audioId });
  await user.call('mutation { createTicket(input: { subject: "a", content: "b" }) { id } }');
  await user.call('mutation { deleteAccount }');
  expect(await studio.app.blobs.sizeBytes(`audio/${audioId}/file`)).toBeNull();
  expect(await studio.sql('SELECT id FROM audio UNION SELECT id FROM jobs UNION SELECT id FROM tickets')).toEqual([]);
  expect((await studio.user({ email: user.email })).id).not.toBe(user.id);
});

test('an account is deleted while storage is away, and its audio once that is back', async () => {
  const user = await studio.user();
  const key = `audio/${await user.upload(noise())}/file`;
  vi.spyOn(studio.app.blobs, 'removeFolder').mockRejectedValueOnce(new Error('away'));
  expect(await user.call('mutation { deleteAccount }')).toBe(true);
  expect(await studio.app.blobs.sizeBytes(key)).toBeGreaterThan(0);
  await sweepAudio(studio.ctx);
  expect(await studio.app.blobs.sizeBytes(key)).toBeNull();
});
