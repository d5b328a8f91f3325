import { expect, test } from 'vitest';
import { noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';

const studio = await openStudio();

test('of several saves of one revision, one wins and the others are conflicts', async () => {
  const user = await studio.user();
  const audioId = await user.upload(noise());
  const { id, revision } = await user.call(
    `mutation { createMix(input: { title: "a", audioId: "${audioId}" }) { id revision } }`,
  );
  const save = (input) =>
    user.call('mutation ($input: SaveMixInput!) { saveMix(input: $input) { revision fxChain } }', {
      input: { id, ...input },
    });

  expect(await save({ title: 'b' })).toMatchObject({ revision });
  const outcomes = await Promise.allSettled(
    [1, 2, 3, 4].map((time) => save({ revision, fxChain: [{ type: 'Delay', settings: { time } }] })),
  );
  const winners = outcomes.filter(({ status }) => status === 'fulfilled');
  expect(winners).toHaveLength(1);
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill('CONFLICT'));
  expect(await user.call(`{ mix(id: "${id}") { revision fxChain } }`)).toEqual(winners[0].value);
  expect(await save({ fxChain: [] })).toEqual({ revision: revision + 2, fxChain: [] });
});
