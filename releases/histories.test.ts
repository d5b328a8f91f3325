import { readdirSync } from 'node:fs';
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { expect, test } from 'vitest';
import { KEPT_VERSIONS, readKept } from './testing/kept.js';

Runtime.install({
  logger: new DefaultLogger('ERROR', () => {}),
  telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
});

test('every kept history replays, and one with a changed step does not', async () => {
  const kept = KEPT_VERSIONS.flatMap((version) =>
    readdirSync(`releases/${version}/histories`).map((file) => [
      `${version}/${file}`,
      readKept(version, `histories/${file}`),
    ]),
  );
  const [, master] = kept.find(([name]) => name.endsWith('aiMastering-completed.json'));
  const changed = ['changed', master.replace('renderAiMaster', 'anotherStep')];
  const histories = [...kept, changed].map(([workflowId, text]) => ({ workflowId, history: JSON.parse(text) }));

  const errors = {};
  const workflowBundle = { codePath: 'dist/workflow-bundle.js' };
  for await (const { workflowId, error } of Worker.runReplayHistories({ workflowBundle }, histories)) {
    errors[workflowId] = error?.name ?? null;
  }
  expect(errors).toEqual({
    ...Object.fromEntries(kept.map(([name]) => [name, null])),
    changed: 'DeterminismViolationError',
  });
});
