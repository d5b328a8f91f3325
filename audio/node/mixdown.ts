import type { Chunk } from '../core/block-stream.js';
import { fadeBlock } from '../core/effects/gain.js';
import type { Kernels } from '../core/kernels/kernels.js';
import { createArrangement, createTrack, type Master, placeClip } from '../core/mixer/arrangement.js';
import { Mixer } from '../core/mixer/mixer.js';
import { MAX_BLOCK_FRAMES } from '../core/processor.js';
import { BlockSpool } from './spool.js';
import { type PreparedTrack, streamFeed } from './track-feed.js';

/** A track may need a decoder and a resampler, each a process. More tracks than this are summed in several passes. */
const TRACKS_AT_ONCE = 4;
export const NO_MASTER: Master = { volume: 1, limiter: false, fxChain: [] };

export interface MixdownOrder {
  kernels: Kernels;
  sampleRateHz: number;
  frames: number;
  /** How much of the end fades out. */
  fadeFrames: number;
  /** Partial sums are kept beside it. */
  outputPath: string;
  signal?: AbortSignal;
  onProgress(share: number): void;
}

async function* mixAtOnce(tracks: PreparedTrack[], master: Master, order: MixdownOrder): AsyncGenerator<Chunk> {
  const { kernels, sampleRateHz } = order;
  const mixer = new Mixer(
    kernels,
    sampleRateHz,
    createArrangement(
      tracks.map(({ track }) => ({ ...track, mute: false, solo: false })),
      master,
    ),
  );
  const block = kernels.block(MAX_BLOCK_FRAMES);
  const feeds = tracks.map(({ track, lengthFrames, open }) => {
    const feed = open();
    mixer.setSource(track.id, feed.source);
    return { feed, clip: placeClip(track, lengthFrames, sampleRateHz) };
  });
  try {
    for (let position = 0; position < order.frames; position += MAX_BLOCK_FRAMES) {
      order.signal?.throwIfAborted();
      const frames = Math.min(MAX_BLOCK_FRAMES, order.frames - position);
      const reach = position + frames + mixer.lookAheadFrames;
      for (const { feed, clip } of feeds) {
        const [from, to] = [Math.max(position, clip.start), Math.min(reach, clip.end)];
        if (from < to) await feed.hold(from + clip.sourceOffset, to + clip.sourceOffset);
      }
      mixer.play();
      mixer.process(block, frames);
      fadeBlock(kernels, block, frames, order.frames - position, -1, order.fadeFrames);
      order.onProgress((position + frames) / order.frames);
      yield { block, frames };
    }
  } finally {
    await Promise.all(feeds.map(({ feed }) => feed.close()));
    mixer.dispose();
    block.dispose();
  }
}

/**
 * The given tracks, whatever their mute and solo, through the master, in full blocks. The sum so far enters each
 * pass as its first track, so the additions, and with them the samples, are those of one mixer.
 */
export async function* mixdown(tracks: PreparedTrack[], master: Master, order: MixdownOrder): AsyncGenerator<Chunk> {
  const passes = Math.ceil(tracks.length / TRACKS_AT_ONCE);
  const spools: BlockSpool[] = [];
  try {
    for (let pass = 0; pass < passes; pass++) {
      const group = tracks.slice(pass * TRACKS_AT_ONCE, (pass + 1) * TRACKS_AT_ONCE);
      const [earlier] = spools;
      // No track of a user's has an empty id.
      if (earlier)
        group.unshift({
          track: createTrack({ id: '', audioId: '' }),
          lengthFrames: order.frames,
          open: () => streamFeed(earlier.replay(order.kernels), order.frames),
        });
      const onProgress = (share: number): void => order.onProgress((pass + share) / passes);
      if (pass === passes - 1) return yield* mixAtOnce(group, master, { ...order, onProgress });
      const sum = new BlockSpool(order.outputPath);
      spools.push(sum);
      for await (const chunk of mixAtOnce(group, NO_MASTER, { ...order, fadeFrames: 0, onProgress })) sum.add(chunk);
      if (earlier) spools.shift()?.close();
    }
  } finally {
    for (const spool of spools) spool.close();
  }
}
