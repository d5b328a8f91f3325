import type { Role } from './roles.js';
import type { BusName } from './session/choices.js';

/** One decision about a stem with the measurement behind it. The client turns it into a sentence. */
export type MixStep =
  | { type: 'balanced'; gainDb: number; playingLufs: number }
  | { type: 'balanceKept' }
  | { type: 'keptBehind'; name: string; underDb: number }
  | { type: 'rumbleCut'; hz: number }
  | { type: 'unmasked'; name: string; hz: number; cutDb: number }
  | { type: 'compressed'; crestDb: number; ratio: number }
  | { type: 'saturated' }
  | { type: 'centred' }
  | { type: 'panned'; pan: number }
  | { type: 'spaceAdded'; decaySeconds: number }
  | { type: 'vocalMoved'; gainDb: number }
  | { type: 'treatedAlike'; others: string[] }
  | { type: 'hissHeld' }
  | { type: 'bleedHeld'; name: string }
  | { type: 'deNoised'; underDb: number }
  | { type: 'deEssed' | 'leadCleaned' | 'backingCleaned' }
  | { type: 'ducked'; name: string; depthDb: number }
  | { type: 'ridden'; mostDb: number }
  | { type: 'sent'; bus: BusName; underDb: number };

export interface MixedStem {
  audioId: string;
  name: string;
  role: Role;
  steps: MixStep[];
}
