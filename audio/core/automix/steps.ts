import type { Role } from './roles.js';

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
  | { type: 'spaceAdded'; decaySeconds: number };

export interface MixedStem {
  audioId: string;
  name: string;
  role: Role;
  steps: MixStep[];
}
