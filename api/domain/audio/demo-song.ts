import { createReadStream } from 'node:fs';
import { addressIdOf } from '../accounts/visitors.js';
import type { RequestContext } from '../context.js';
import { countAttempt } from '../rate-limit.js';
import { withScratchDir } from '../storage/scratch.js';
import { MINUTE_MS } from '../time.js';
import type { Audio } from './audio.js';
import { partsIn } from './library.js';
import { runRequestTask } from './request-tasks.js';
import { uploadAudio } from './uploads.js';

/** Each takes a second or two of a core, and costs the caller nothing to ask for. */
const DEMO_SONGS_PER_MINUTE = 5;

/** Generates the song, and stores it as if the caller had uploaded it. */
export async function addDemoSong(ctx: RequestContext, name: string): Promise<Audio> {
  await countAttempt(ctx, { key: `demo:${addressIdOf(ctx)}`, max: DEMO_SONGS_PER_MINUTE, windowMs: MINUTE_MS });
  return withScratchDir(ctx.app, async (scratchDir) => {
    const outputPath = partsIn(scratchDir).file;
    await runRequestTask('demoSong', { outputPath });
    const stream = createReadStream(outputPath);
    return uploadAudio(ctx, { filename: name, stream }).finally(() => stream.destroy());
  });
}
