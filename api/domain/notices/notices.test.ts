import { expect, test } from 'vitest';
import { openStudio } from '../../testing/studio.js';

const studio = await openStudio();

test('a notice is posted, read once by each reader, edited and deleted, all on the record', async () => {
  const admin = await studio.user({ role: 'admin' });
  const post = (title) =>
    admin.call(
      `mutation { createNotice(input: { title: "${title}", content: "본문", tags: [" a", "", "a"] }) { id tags } }`,
    );
  await expect(post(' ')).rejects.toMatchObject({ code: 'BAD_INPUT', field: 'title' });
  const { id, tags } = await post('점검');
  expect(tags).toEqual(['a']);

  const reader = studio.visitor();
  for (const caller of [reader, reader, admin]) await caller.call(`mutation { viewNotice(id: "${id}") { id } }`);
  await admin.call(`mutation { updateNotice(id: "${id}", input: { title: "점검 끝", content: "본문" }) { id } }`);
  expect((await reader.call('{ notices { items { title views } } }')).items).toEqual([{ title: '점검 끝', views: 2 }]);

  await admin.call(`mutation { deleteNotice(id: "${id}") }`);
  await expect(reader.call(`{ notice(id: "${id}") { id } }`)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  const { items } = await admin.call('{ adminActions { items { type } } }');
  expect(items.map(({ type }) => type)).toEqual(['NOTICE_DELETED', 'NOTICE_EDITED', 'NOTICE_POSTED']);
});
