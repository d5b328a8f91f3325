import type { Chunk } from '../block-stream.js';
import { createChainItem, createEqBand, type EqBand } from '../effects/parameters.js';
import type { Kernels } from '../kernels/kernels.js';
import { MidiSource } from '../midi/midi-source.js';
import { createArrangement, type Track, trackOfAudio } from '../mixer/arrangement.js';
import { Mixer } from '../mixer/mixer.js';
import { MAX_BLOCK_FRAMES } from '../processor.js';
import { type DemoPart, demoPart } from './score.js';

/** Raise it when the song changes, since a server keeps the one that it has made. */
export const DEMO_VERSION = 1;
const DEMO_SECONDS = 58;

const eq = (...bands: Partial<EqBand>[]): Track['fxChain'][number] =>
  createChainItem('EQ', 'eq', { bands: bands.map(createEqBand) });

const STRIPS: Record<DemoPart, Partial<Track>> = {
  drums: { volume: 1.1, fxChain: [createChainItem('Compressor', 'compressor', { threshold: -16, attack: 2 })] },
  bass: { volume: 0.95 },
  piano: { volume: 0.75, pan: -0.3 },
  guitar: { volume: 0.6, pan: 0.55 },
  strings: { volume: 0.8 },
  lead: { volume: 1.05, fxChain: [createChainItem('Delay', 'delay', { time: 450, mix: 0.16 })] },
};

/** The instruments are dark, and this lifts them only part of the way: the mix is left a little dull, and quiet. */
const MASTER = {
  volume: 0.7,
  limiter: false,
  fxChain: [
    createChainItem('Reverb', 'reverb', { type: 'plate', mix: 0.13, decay: 1.3 }),
    eq({ type: 'highshelf', freq: 2500, gain: 3, q: 0.7 }),
  ],
};

const ALL_PARTS = Object.keys(STRIPS) as DemoPart[];

/** The demo song, unmastered. Its master bus is linear, so some of its parts alone are a true stem of it. */
export function* demoMix(kernels: Kernels, sampleRateHz: number, parts = ALL_PARTS): Generator<Chunk> {
  const tracks = parts.map((id) => trackOfAudio(id, { id, ...STRIPS[id] }));
  const mixer = new Mixer(kernels, sampleRateHz, createArrangement(tracks, MASTER));
  for (const part of parts) mixer.setSource(part, new MidiSource(kernels, sampleRateHz, demoPart(part)));
  mixer.play();
  const block = kernels.block(MAX_BLOCK_FRAMES);
  for (let left = DEMO_SECONDS * sampleRateHz; left > 0; left -= MAX_BLOCK_FRAMES) {
    const frames = Math.min(left, MAX_BLOCK_FRAMES);
    mixer.process(block, frames);
    yield { block, frames };
  }
}
