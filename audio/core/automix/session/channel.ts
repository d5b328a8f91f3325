import { type ChainItem, createChainItem } from '../../effects/parameters.js';
import type { Track } from '../../mixer/arrangement.js';
import { VOLUME_LANE } from '../../mixer/automation.js';
import { tenth } from '../../statistics.js';
import type { MixingStyle } from '../genres.js';
import { findMasking } from '../masking.js';
import { panOf, sourceOfReturn, type Stem } from '../placement.js';
import { ROLES } from '../roles.js';
import type { MixStep } from '../steps.js';
import { designStrip, WORKING_LUFS } from '../strip.js';
import { sendsOf } from './buses.js';
import { AUTO_PREFIX } from './choices.js';
import { clashingKickOf, duckerFor } from './duck.js';
import { sharedFeatures } from './groups.js';
import { rideOf } from './ride.js';

/** Raw tracks get all that an engineer would do. Stems of a mix have had it, and get a touch. */
const TREATMENTS = {
  rebuild: { firmness: 1, compression: 1, duckDb: 4, rideDb: 3, deEssDb: 6 },
  keep: { firmness: 0.4, compression: 0, duckDb: 1.5, rideDb: 1, deEssDb: 2.5 },
};

/** What every channel's design draws on. */
export interface Session {
  stems: Stem[];
  parts: Stem[][];
  style: MixingStyle;
  balance: keyof typeof TREATMENTS;
  levelDbOf(stem: Stem): number;
  trackIdOf(stem: Stem): string;
  /** Of all but the vocals, in each 100 ms. */
  bandPowers: number[];
}

export type ChannelDesign = Pick<Track, 'fxChain' | 'pan' | 'sends' | 'sidechains' | 'automation'>;

/** They follow the strip's first EQ, which brings the voice to the working loudness. */
function withVocalTools(
  strip: ChainItem[],
  { role }: Stem,
  { balance }: Session,
): { fxChain: ChainItem[]; step: MixStep } {
  const deEsser = createChainItem('DeEsser', 'de-esser', { range: TREATMENTS[balance].deEssDb });
  if (balance === 'keep') return { fxChain: [...strip, deEsser], step: { type: 'deEssed' } };
  // The lead's level is ridden by automation, where it can be seen and changed.
  const isLead = role === 'leadVocal';
  const tool = isLead
    ? createChainItem('DePlosive', 'de-plosive')
    : createChainItem('Leveller', 'leveller', { target: WORKING_LUFS, reach: 4, pause: WORKING_LUFS - 20 });
  const fxChain = strip.flatMap((item) => (item.id === 'eq' ? [item, tool] : item));
  return { fxChain: [...fxChain, deEsser], step: { type: isLead ? 'leadCleaned' : 'backingCleaned' } };
}

/** All of a stem's track but its fader, which finds the stem at `WORKING_LUFS`. */
export function designChannel(stem: Stem, session: Session): { design: ChannelDesign; steps: MixStep[] } {
  const { stems, style, balance, levelDbOf } = session;
  const { firmness, compression, duckDb, rideDb } = TREATMENTS[balance];
  const part = session.parts.find((members) => members.includes(stem))!;
  const [first] = part;
  const masking = part.map((member) => findMasking(member, stems, levelDbOf)).find(Boolean);
  const genre = { ...style, compression: style.compression * compression, grit: style.grit * compression };
  const strip = designStrip(stem, { genre, masking, hasReverb: false, firmness, shared: sharedFeatures(part) });
  const design: ChannelDesign = { fxChain: strip.fxChain, pan: 0, sends: [], sidechains: [], automation: [] };
  const steps: MixStep[] = [];
  if (part.length > 1)
    steps.push({ type: 'treatedAlike', others: part.filter((other) => other !== stem).map(({ name }) => name) });
  design.pan = balance === 'keep' ? 0 : panOf(stem, stems);
  if (design.pan) steps.push({ type: 'panned', pan: design.pan });
  steps.push(...strip.steps);

  if (stem.role === 'leadVocal' || (stem.role === 'backingVocal' && balance === 'rebuild')) {
    const { fxChain, step } = withVocalTools(design.fxChain, stem, session);
    design.fxChain = fxChain;
    steps.push(step);
  }
  const kick = clashingKickOf(first, stems);
  if (kick) {
    const ducker = duckerFor(kick, duckDb);
    design.fxChain.push(ducker);
    design.sidechains = [{ id: AUTO_PREFIX + ducker.id, sourceId: session.trackIdOf(kick) }];
    steps.push({ type: 'ducked', name: kick.name, depthDb: duckDb });
  }
  const ride = stem.role === 'leadVocal' && rideOf(stem.features, session.bandPowers, rideDb);
  if (ride) {
    const points = ride.points.map(([seconds, value], at) => ({ id: `${AUTO_PREFIX}${at}`, seconds, value }));
    design.automation = [{ id: VOLUME_LANE, points }];
    steps.push({ type: 'ridden', mostDb: tenth(ride.mostDb) });
  }
  // A return that came with the stems gives all of its role their space already.
  const hasReturn = stems.some((other) => sourceOfReturn(other, stems)?.role === stem.role);
  for (const { bus, send } of hasReturn || !ROLES[stem.role].space ? [] : sendsOf(stem, style, firmness)) {
    design.sends.push(send);
    steps.push({ type: 'sent', bus, underDb: Math.round(-20 * Math.log10(send.level)) });
  }
  design.fxChain = design.fxChain.map((item) => ({ ...item, id: AUTO_PREFIX + item.id }));
  return { design, steps };
}
