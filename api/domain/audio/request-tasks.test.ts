import { availableParallelism } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';

const studio = await openStudio();

test('a burst of uploads and previews runs at most one task a core, and all are answered', async () => {
  const visitor = studio.visitor();
  const song = noise({ seconds: 2 });
  const plan = `{ proMasteringPlan(input: { audioId: "${await visitor.upload(song)}" }) }`;
  let [running, most] = [0, 0];
  const count = (thread) => {
    most = Math.max(most, ++running);
    thread.on('message', ({ type }) => type === 'done' && running--);
  };
  process.on('worker', count);
  onTestFinished(() => void process.off('worker', count));

  const uploads = Array.from({ length: availableParallelism() + 2 }, () => visitor.upload(song));
  await Promise.all([...uploads, visitor.call(plan), visitor.call(plan)]);
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThanOrEqual(availableParallelism());
});
