import { type ChainItem, createChainItem, createEqBand } from '../../effects/parameters.js';
import { createBus, type Send, type Track } from '../../mixer/arrangement.js';
import { TRACK_COLORS } from '../../mixer/track-colors.js';
import type { MixingStyle } from '../genres.js';
import type { Stem } from '../placement.js';
import { ROLES } from '../roles.js';
import { AUTO_PREFIX, BUS_NAMES, busIdOf, type BusName } from './choices.js';
import { groupOf } from './groups.js';

export const GROUP_COLORS = { vocals: TRACK_COLORS.pink, drums: TRACK_COLORS.amber, music: TRACK_COLORS.blue };

/** Against the lead's reverb. */
const DELAY_SHARE = 0.5;
const BEATLESS_DELAY_MS = 320;

/** A quarter note, or an eighth where that would be too long to hear as part of the voice. */
export function delayMsOf(bpm: number | null): number {
  const beatMs = bpm ? 60_000 / bpm : BEATLESS_DELAY_MS;
  return Math.round(beatMs > 560 ? beatMs / 2 : beatMs);
}

/** By role alone, so that the two sides of a pair are equally wet. */
export function sendsOf(stem: Stem, { reverb }: MixingStyle, firmness: number): { bus: BusName; send: Send }[] {
  // The level of reverb, against the dry sound, that an inserted one gives at this mix.
  const level = Math.tan((Math.PI / 2) * Math.min(0.5, reverb.mix * ROLES[stem.role].space)) * firmness;
  const levels: [BusName, number][] = [[groupOf(stem) === 'drums' ? 'room' : 'reverb', level]];
  if (stem.role === 'leadVocal') levels.push(['delay', DELAY_SHARE * level]);
  return levels.flatMap(([bus, level]) =>
    level ? { bus, send: { id: busIdOf(bus), level: Math.round(1000 * level) / 1000, preFader: false } } : [],
  );
}

/** A return is kept out of the low end and the sibilants, where it would only blur. */
const band = (lowHz: number, highHz: number): ChainItem =>
  createChainItem('EQ', `${AUTO_PREFIX}band`, {
    bands: [
      createEqBand({ type: 'highpass', freq: lowHz, q: 0.71 }),
      createEqBand({ type: 'lowpass', freq: highHz, q: 0.71 }),
    ],
  });

/** The buses that these tracks feed. */
export function busesFor(tracks: Track[], { reverb }: MixingStyle, bpm: number | null): Track[] {
  const space = `${AUTO_PREFIX}space`;
  const returns = {
    reverb: [band(200, 9000), createChainItem('Reverb', space, { ...reverb, mix: 1 })],
    room: [
      band(150, 10_000),
      createChainItem('Reverb', space, { type: 'room', decay: Math.min(0.9, reverb.decay), mix: 1 }),
    ],
    delay: [band(300, 4500), createChainItem('Delay', space, { time: delayMsOf(bpm), feedback: 0.25, mix: 1 })],
  };
  const named = (bus: string): Pick<Track, 'id' | 'name'> => ({
    id: busIdOf(bus as BusName),
    name: BUS_NAMES[bus as BusName].ko,
  });
  const fedIds = tracks.flatMap(({ outputId, sends }) => [outputId, ...sends.map(({ id }) => id)]);
  return [
    ...Object.entries(GROUP_COLORS).map(([bus, color]) => createBus('group', { ...named(bus), color })),
    ...Object.entries(returns).map(([bus, fxChain]) =>
      createBus('return', { ...named(bus), color: TRACK_COLORS.violet, fxChain }),
    ),
  ].filter(({ id }) => fedIds.includes(id));
}
