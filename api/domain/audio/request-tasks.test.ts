import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';
import { inFairTurn } from './request-tasks.js';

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

test("one caller's burst holds another up for one turn", async () => {
  const begun = [];
  const ask = (id) => inFairTurn({ ...studio.ctx, user: { id } }, () => sleep(5, begun.push(id)));
  await Promise.all([...Array.from({ length: 10 * availableParallelism() }, () => ask('busy')), ask('late')]);
  expect(begun.indexOf('late')).toBe(availableParallelism());
});
