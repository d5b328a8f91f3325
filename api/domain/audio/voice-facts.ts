// What the vocal tools hear in a file. Each is worked out when it is first asked for, and kept beside the audio.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Examined } from '../../../audio/core/cover/doubts.js';
import type { MusicFacts } from '../../../audio/core/music/music-facts.js';
import type { Task } from '../../../audio/node/threads/task.js';
import {
  type ExamineInput,
  findMelodyTask,
  findMusicFactsTask,
  findPlaceTask,
  findSingingFactsTask,
} from '../../../audio/node/voice/examine.js';
import type { RequestContext } from '../context.js';
import { ensureBlob, writeBlob } from '../storage/ensure-blob.js';
import { withScratchDir } from '../storage/scratch.js';
import { blobKeyOf, getOwnSound, openAudioFiles } from './library.js';
import { recountAudio } from './recount.js';
import { runRequestTask } from './turns.js';

export const melodyKeyOf = (audioId: string): string => blobKeyOf(audioId, 'melody');

async function ensureFacts(
  ctx: RequestContext,
  audioId: string,
  keyOf: (audioId: string) => string,
  task: Task<ExamineInput, object>,
): Promise<Buffer> {
  const { id } = await getOwnSound(ctx, audioId);
  await ensureBlob(ctx.app, keyOf(id), ctx.caller.signal, async (signal) => {
    await writeBlob(ctx.app, keyOf(id), async (outputPath, scratchDir) => {
      const order = { ...(await openAudioFiles(ctx.app, id, scratchDir)), besidePath: path.join(scratchDir, 'tape') };
      const facts = await runRequestTask(ctx, task, order, { signal });
      await writeFile(outputPath, facts instanceof Uint8Array ? facts : JSON.stringify(facts));
    });
    await recountAudio(ctx, id);
  });
  return buffer(await ctx.app.blobs.read(keyOf(id)));
}

const ensureJson = async <Facts extends object>(
  ctx: RequestContext,
  audioId: string,
  name: string,
  task: Task<ExamineInput, Facts>,
): Promise<Facts> =>
  JSON.parse((await ensureFacts(ctx, audioId, (id) => blobKeyOf(id, name), task)).toString()) as Facts;

export const ensureMusicFacts = (ctx: RequestContext, audioId: string): Promise<MusicFacts> =>
  ensureJson(ctx, audioId, 'music', findMusicFactsTask);

export async function ensureExamined(ctx: RequestContext, audioId: string): Promise<Examined> {
  const [music, singing] = await Promise.all([
    ensureMusicFacts(ctx, audioId),
    ensureJson(ctx, audioId, 'singing', findSingingFactsTask),
  ]);
  return { music, singing };
}

/** As `packMelody` writes it. */
export const ensureMelody = (ctx: RequestContext, audioId: string): Promise<Buffer> =>
  ensureFacts(ctx, audioId, melodyKeyOf, findMelodyTask);

/** Not kept, since it is of a pair. */
export async function alignAudio(
  ctx: RequestContext,
  audioId: string,
  referenceId: string,
): Promise<{ offsetSeconds: number; isSure: boolean }> {
  const audios = await Promise.all([audioId, referenceId].map((id) => getOwnSound(ctx, id)));
  return withScratchDir(ctx.app, async (scratchDir) => {
    const besidePath = path.join(scratchDir, 'tape');
    const [part, whole] = await Promise.all(
      audios.map(async ({ id }) => ({ ...(await openAudioFiles(ctx.app, id, scratchDir)), besidePath })),
    );
    return runRequestTask(ctx, findPlaceTask, { part, whole });
  });
}
