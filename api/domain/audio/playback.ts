import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { runAudioTask } from '../../../audio/node/tasks.js';
import type { App } from '../app.js';
import type { Context, RequestContext } from '../context.js';
import { parseInput } from '../errors.js';
import { withScratchDir } from '../storage/scratch.js';
import { signLink } from '../storage/signed-links.js';
import type { Audio } from './audio.js';
import { blobKeyOf } from './library.js';

const PLAYBACK = z.object({ sampleRate: z.literal([44_100, 48_000]) });
const WAVEFORM = z.object({ points: z.int().min(1).max(4000) });

/** A player asks for several windows at once; they share one decode. */
const copiesInProgress = new Map<string, Promise<void>>();

export const downloadUrlOf = (ctx: RequestContext, audioId: string): string => signLink(ctx, `/audio/${audioId}/file`);

/** What the editor draws: an audio's peaks, or a MIDI file's notes. */
export const outlineUrlOf = (ctx: RequestContext, { id, kind }: Audio): string =>
  signLink(ctx, `/audio/${id}/${kind === 'MIDI' ? 'notes' : 'peaks'}`);

export function playbackUrlOf(ctx: RequestContext, audioId: string, sampleRate: number): string {
  return signLink(ctx, `/audio/${audioId}/playback/${parseInput(PLAYBACK, { sampleRate }).sampleRate}`);
}

/**
 * The key of the audio as raw stereo floats, made on first use. The server's decoder makes it, so the browser hears
 * the samples that a job would read, whatever the container and even above full scale.
 */
export async function ensurePlaybackCopy(app: App, audioId: string, sampleRateHz: number): Promise<string> {
  const key = blobKeyOf(audioId, `playback-${sampleRateHz}`);
  const makeCopy = async (): Promise<void> => {
    if ((await app.blobs.sizeBytes(key)) !== null) return;
    await withScratchDir(app, async (scratchDir) => {
      const outputPath = path.join(scratchDir, 'playback');
      const source = await app.blobs.localPath(blobKeyOf(audioId, 'file'), scratchDir);
      await runAudioTask('playbackCopy', { path: source, sampleRateHz, outputPath });
      await app.blobs.put(key, outputPath);
    });
  };
  if (!copiesInProgress.has(key)) {
    copiesInProgress.set(
      key,
      makeCopy().finally(() => copiesInProgress.delete(key)),
    );
  }
  await copiesInProgress.get(key);
  return key;
}

export async function readWaveform(ctx: Context, { id, kind }: Audio, points: number): Promise<number[]> {
  parseInput(WAVEFORM, { points });
  if (kind !== 'AUDIO') return [];
  const peaks = await buffer(await ctx.app.blobs.read(blobKeyOf(id, 'peaks')));
  return Array.from({ length: points }, (_, point) => {
    const [start, end] = [point, point + 1].map((edge) => Math.floor((edge * peaks.length) / points));
    const peak = peaks.subarray(start, Math.max(end, start + 1)).reduce((a, b) => Math.max(a, b), 0);
    return Math.round(peak / 0.255) / 1000;
  });
}
