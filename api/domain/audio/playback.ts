import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { COMPACT_RATE_HZ, compactGain } from '../../../audio/core/compact-copy.js';
import { compactCopyTask } from '../../../audio/node/codecs/compact-copy.js';
import { playbackCopyTask } from '../../../audio/node/codecs/playback-copy.js';
import { runTask } from '../../../audio/node/threads/pool.js';
import type { TaskOptions } from '../../../audio/node/threads/task.js';
import type { Context, RequestContext } from '../context.js';
import { parseInput } from '../errors.js';
import { ensureBlob, writeBlob } from '../storage/ensure-blob.js';
import { signLink } from '../storage/signed-links.js';
import { accountBehind } from '../users/visitors.js';
import { fitCopiesToAllowance } from './allowance.js';
import type { Audio } from './audio.js';
import { blobKeyOf } from './library.js';
import { markCopyUsed, recordCopy, trimPlaybackCache } from './playback-cache.js';
import { inTurn, Lane } from './turns.js';
import { findWorkRefusal } from './work-time.js';

const PLAYBACK = z.object({ sampleRate: z.literal([44_100, 48_000]) });
const WAVEFORM = z.object({ points: z.int().min(1).max(4000) });

/** Two lanes, so that a listener's decode never waits behind the slower encodes. */
const decodes = new Lane(2);
const encodes = new Lane(1);

/** Twenty minutes of stereo at 48 kHz. */
const MOST_USUAL_SAMPLES = 20 * 60 * 2 * 48_000;

const isCostlyToDecode = ({ durationSeconds, channels, sampleRateHz }: Audio): boolean =>
  durationSeconds * channels * sampleRateHz > MOST_USUAL_SAMPLES;

export const playbackKeyOf = (audioId: string, sampleRateHz: number): string =>
  blobKeyOf(audioId, `playback-${sampleRateHz}`);

export const downloadUrlOf = (ctx: RequestContext, audioId: string): string => signLink(ctx, `/audio/${audioId}/file`);

/** What the editor draws: an audio's peaks, or a MIDI file's notes. */
export const outlineUrlOf = (ctx: RequestContext, { id, kind }: Audio): string =>
  signLink(ctx, `/audio/${id}/${kind === 'MIDI' ? 'notes' : 'peaks'}`);

export function playbackUrlOf(ctx: RequestContext, audioId: string, sampleRate: number): string {
  return signLink(ctx, `/audio/${audioId}/playback/${parseInput(PLAYBACK, { sampleRate }).sampleRate}`);
}

export const compactUrlOf = (ctx: RequestContext, audioId: string, isUrgent: boolean): string =>
  signLink(ctx, `/audio/${audioId}/compact${isUrgent ? '/urgent' : ''}`);

export interface FloatsLinks {
  url: string;
  compactUrl: string;
}

/** For short audio that is stored only as floats, and compressed range by range as it is asked for. */
export const floatsLinksOf = (ctx: RequestContext, path: string): FloatsLinks => ({
  url: signLink(ctx, path),
  compactUrl: signLink(ctx, `${path}/compact`),
});

/** Makes a copy in its owner's turn unless it exists, and then removes what no longer fits in the cache. */
export async function ensureCopy(
  ctx: Context,
  audio: Audio,
  { key, lane, signal }: { key: string; lane: Lane; signal?: AbortSignal },
  write: (outputPath: string, scratchDir: string, options: TaskOptions) => Promise<unknown>,
): Promise<string> {
  const account = accountBehind(audio.ownerId, audio.uploadedFrom);
  await markCopyUsed(ctx, key);
  await ensureBlob(ctx.app, key, signal, async (signal) => {
    // Nobody waits for an encode. Past the hour's work time a decode only gives way, since what was paid for must play.
    const isLowPriority = lane === encodes || isCostlyToDecode(audio) || Boolean(await findWorkRefusal(ctx, account));
    await inTurn(ctx, lane, account, { signal, isLowPriority }, (options) =>
      writeBlob(ctx.app, key, async (outputPath, scratchDir) => {
        await write(outputPath, scratchDir, options);
        await recordCopy(ctx, audio.id, key, (await stat(outputPath)).size);
      }),
    );
    await fitCopiesToAllowance(ctx, account, key);
    await trimPlaybackCache(ctx, key);
  });
  return key;
}

/**
 * The key of the audio as raw stereo floats, made on first use. The server's decoder makes it, so the browser hears
 * the samples that a job would read, whatever the container and even above full scale.
 */
export function ensurePlaybackCopy(
  ctx: Context,
  audio: Audio,
  sampleRateHz: number,
  signal?: AbortSignal,
): Promise<string> {
  const copy = { key: playbackKeyOf(audio.id, sampleRateHz), lane: decodes, signal };
  return ensureCopy(ctx, audio, copy, async (outputPath, scratchDir, options) => {
    const path = await ctx.app.blobs.localPath(blobKeyOf(audio.id, 'file'), scratchDir);
    await runTask(playbackCopyTask, { path, sampleRateHz, outputPath }, options);
  });
}

/** The key of the compressed copy; or null, and both copies are then being made in the background. */
export async function findCompactCopy(ctx: Context, audio: Audio): Promise<string | null> {
  const key = blobKeyOf(audio.id, 'compact');
  if ((await ctx.app.blobs.sizeBytes(key)) !== null) return markCopyUsed(ctx, key).then(() => key);
  ensureCopy(ctx, audio, { key, lane: encodes }, async (outputPath, scratchDir, options) => {
    const floatsKey = await ensurePlaybackCopy(ctx, audio, COMPACT_RATE_HZ);
    const floatsPath = await ctx.app.blobs.localPath(floatsKey, scratchDir);
    await runTask(compactCopyTask, { floatsPath, gain: compactGain(audio.truePeakDbtp), outputPath }, options);
  }).catch((err: unknown) => ctx.app.log.warn({ err, audioId: audio.id }, 'A playback copy could not be made'));
  return null;
}

export async function readWaveform(ctx: Context, { id, kind }: Audio, points: number): Promise<number[]> {
  parseInput(WAVEFORM, { points });
  if (kind !== 'AUDIO') return [];
  return waveformOf(await readPeaks(ctx, id), points);
}

export const readPeaks = async (ctx: Context, audioId: string): Promise<Uint8Array> =>
  buffer(await ctx.app.blobs.read(blobKeyOf(audioId, 'peaks')));

export function waveformOf(peaks: Uint8Array, points: number): number[] {
  return Array.from({ length: points }, (_, point) => {
    const [start, end] = [point, point + 1].map((edge) => Math.floor((edge * peaks.length) / points));
    const peak = peaks.subarray(start, Math.max(end, start + 1)).reduce((a, b) => Math.max(a, b), 0);
    return Math.round(peak / 0.255) / 1000;
  });
}
