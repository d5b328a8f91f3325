import { hostname } from 'node:os';
import { asyncLocalStorage as activityStorage } from '@temporalio/activity';
import { historyToJSON } from '@temporalio/common/proto-utils';
import { expect, vi } from 'vitest';
import { JOB_KINDS } from '../../api/domain/plans/job-kinds.js';
import { mutate } from './kept.js';

const outputFormat = 'mp3-320';

/** The mutation that starts each kind of job. */
const startsOf = ({ audioId, referenceId, songId, mixId, projectId }) => ({
  AI_MASTERING: ['startAiMastering', { audioId, referenceId, outputFormat }],
  PRO_MASTERING: ['startProMastering', { audioId, genre: 'pop', outputFormat }],
  PRO_MIXING: ['startMixRender', { mixId, outputFormat }],
  AI_MIXING: ['startAiMixing', { audioId: songId, outputFormat }],
  MIXING_CHAIN: ['startMixingChain', { stems: [{ audioId }, { audioId: referenceId }], outputFormat }],
  SEPARATION_PASSAGE: ['startSeparationPassage', { audioId: songId }],
  PROJECT_MIX: ['startProjectMix', { projectId }],
  ALBUM: ['startAlbum', { songs: [{ audioId }], genre: 'pop', tags: { title: '앨범', artist: '회원' }, outputFormat }],
  COVER: ['startCover', { files: { backingId: referenceId, takes: [{ audioId }] }, acceptsDoubts: true, outputFormat }],
  TRANSPOSE: ['startTranspose', { audioId, semitones: 2, outputFormat }],
  VOCAL: ['startVocalTreatment', { audioId, outputFormat }],
  RENDER: ['startRender', { projectId, format: 'MP3', quality: 'LOW' }],
});

/** Once the workflow has ended, and with nothing about the machine that ran it. */
async function historyOf(handle, status) {
  await handle.result().catch(() => {});
  expect((await handle.describe()).status.name, handle.workflowId).toBe(status);
  const text = historyToJSON(await handle.fetchHistory()).replaceAll(`${process.pid}@${hostname()}`, 'ullim');
  return JSON.stringify(JSON.parse(text), (key, value) => (key === 'stackTrace' ? undefined : value));
}

/** What a worker meets when it opens a file, for each way that a job ends. */
const MISHAPS = {
  FAILED: async (scratchDir) => `${scratchDir}/missing`,
  CANCELLED: (_scratchDir, activity) => activity.cancelled,
  COMPLETED: undefined,
};

async function runJob(studio, member, [name, input], status) {
  const { blobs, temporal } = studio.app;
  const localPath = blobs.localPath.bind(blobs);
  let hasBegun = false;
  const spy = vi.spyOn(blobs, 'localPath').mockImplementation((key, scratchDir) => {
    const activity = activityStorage.getStore();
    hasBegun ||= Boolean(activity);
    return activity && MISHAPS[status] ? MISHAPS[status](scratchDir, activity) : localPath(key, scratchDir);
  });
  const { id } = await mutate(member, name, input);
  await vi.waitUntil(() => hasBegun, 60_000);
  if (status === 'CANCELLED') await member.call(`mutation { cancelJob(id: "${id}") { id } }`);
  const history = await historyOf(temporal.workflow.getHandle(`job-${id}`), status);
  spy.mockRestore();
  return { id, history };
}

/** Runs every kind of job, every workflow to each of its ends, and the sweep. Returns the histories by name, and the completed jobs by kind. */
export async function runWorkflows(studio, member, ids) {
  const histories = {};
  const jobIds = {};
  for (const [kind, { lane, workflow = `${lane}Job` }] of Object.entries(JOB_KINDS)) {
    for (const status of Object.keys(MISHAPS)) {
      const name = `${workflow}-${status.toLowerCase()}`;
      // Kinds that share a workflow share its histories.
      if (histories[name] && status !== 'COMPLETED') continue;
      const { id, history } = await runJob(studio, member, startsOf(ids)[kind], status);
      histories[name] ??= history;
      jobIds[kind] = id;
    }
  }
  const { temporal, settings } = studio.app;
  const sweep = async (workflowId, status) =>
    historyOf(await temporal.workflow.start('sweep', { workflowId, taskQueue: settings.ULLIM_TASK_QUEUE }), status);
  await studio.sql('ALTER TABLE rate_windows RENAME TO rate_windows_away');
  histories['sweep-failed'] = await sweep('failing-sweep', 'FAILED');
  await studio.sql('ALTER TABLE rate_windows_away RENAME TO rate_windows');
  histories['sweep-completed'] = await sweep('sweep', 'COMPLETED');
  return { histories, jobIds };
}
