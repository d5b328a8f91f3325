// Renders stored work again, and compares it with what a release rendered.
import { expect } from 'vitest';
import { download } from '../../api/testing/audio.js';
import { arrangementSchema } from '../../audio/core/mixer/schema.js';
import { readArrangement, toStoredArrangement } from '../../audio/core/mixer/stored-arrangement.js';
import { ffmpeg } from '../../audio/testing/ffmpeg.js';
import { minus, rmsDb } from '../../audio/testing/signals.js';
import { audioFilesIn } from '../../audio/testing/zip.js';
import { mutate } from './kept.js';

/** Two renders are the same sound if their difference is this far below either. */
export const NULL_DB = -80;

export async function completed(caller, mutation, input) {
  const job = await caller.finished((await mutate(caller, mutation, input)).id);
  expect(job, mutation).toMatchObject({ status: 'COMPLETED', errorCode: null });
  return job;
}

/** A job's file, or each stem or song of its ZIP. */
export async function soundsAt(downloadUrl) {
  const bytes = await download(downloadUrl);
  return bytes.toString('latin1', 0, 2) === 'PK' ? audioFilesIn(bytes) : [bytes];
}

/** As 24-bit WAV at 44.1 kHz. */
const wavsOf = async (caller, mutation, input) => soundsAt((await completed(caller, mutation, input)).downloadUrl);

const outputFormat = 'wav-44-24';

/** Each way in which stored work is heard again. */
export const RENDERERS = {
  projects: (caller, projectId) => wavsOf(caller, 'startRender', { projectId, quality: 'MEDIUM', normalize: false }),
  mixes: (caller, mixId) => wavsOf(caller, 'startMixRender', { mixId, outputFormat }),
  jobs: (caller, jobId) => wavsOf(caller, 'exportJob', { jobId, outputFormat }),
  async automixes(caller, jobId) {
    const { id } = await caller.call(`mutation { openInEditor(jobId: "${jobId}") { id } }`);
    return RENDERERS.projects(caller, id);
  },
  async masteredAutomixes(caller, jobId) {
    const { id } = await caller.call(`mutation { openInEditor(jobId: "${jobId}", withMastering: true) { id } }`);
    return RENDERERS.projects(caller, id);
  },
};

/** Every piece of `work`, which holds ids by renderer and then by name. */
export const piecesOf = (work) =>
  Object.entries(work).flatMap(([kind, ids]) => Object.entries(ids).map(([name, id]) => ({ kind, name, id })));

const samplesOf = (bytes) =>
  new Float32Array(new Uint8Array(ffmpeg(['-i', '-', '-f', 'f32le', '-'], bytes).stdout).buffer);

/** The level of what is left when one file is subtracted from the other, against the kept one's. */
export function residualDb(kept, rendered) {
  const [before, after] = [samplesOf(kept), samplesOf(rendered)];
  return before.length === after.length ? rmsDb(minus(before, after)) - rmsDb(before) : Infinity;
}

/** The path of every value in stored JSON. */
export const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner).map((rest) => [key, ...rest]))
    : [[]];

/** In today's format, whichever it was stored in. */
export const storedArrangement = async (studio, projectId) =>
  readArrangement((await studio.sql('SELECT arrangement FROM projects WHERE id = $1', [projectId]))[0].arrangement);

/** As a migration that lost one value would leave it: with that value at its default, or at nothing if it has none. */
export function without(arrangement, path) {
  const copy = structuredClone(arrangement);
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key], copy);
  const nothing = typeof holder[path.at(-1)] === 'number' ? 0 : 'gone';
  delete holder[path.at(-1)];
  if (!arrangementSchema.safeParse(copy).success) holder[path.at(-1)] = nothing;
  return arrangementSchema.parse(copy);
}

export async function renderWithout(studio, caller, projectId, path) {
  const arrangement = toStoredArrangement(without(await storedArrangement(studio, projectId), path));
  const { id } = await caller.call(`mutation { duplicateProject(id: "${projectId}") { id } }`);
  await studio.sql('UPDATE projects SET arrangement = $2 WHERE id = $1', [id, arrangement]);
  return RENDERERS.projects(caller, id);
}
