export const PLAYER_PROCESSOR = 'player';

export type PlayerCommand =
  | { type: 'put'; source: number; index: number; samples: Float32Array }
  | { type: 'drop'; source: number; index: number }
  | { type: 'gains'; gains: number[] }
  | { type: 'transport'; serial: number; isPlaying: boolean; seekFrame?: number }
  | { type: 'dispose' };

export interface PlayerReport {
  /** Of the last transport command, so that a report which crossed a newer one is ignored. */
  serial: number;
  frame: number;
  isWaiting: boolean;
  hasEnded: boolean;
}
