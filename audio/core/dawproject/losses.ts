// The account of what a DAWproject file and Ullim could not pass to each other.
import type { Arrangement } from '../mixer/arrangement.js';
import { routesOf } from '../mixer/routing.js';
import { clamp } from '../statistics.js';
import { NATIVE_DEVICES } from './native-devices.js';

/** Each has a sentence in the client. */
export type LossCode =
  | 'plugin'
  | 'instrument'
  | 'approximated'
  | 'clamped'
  | 'stretch'
  | 'missingFile'
  | 'unreadableFile'
  | 'automation'
  | 'tempoChanges'
  | 'timeSignature'
  | 'mutedClips'
  | 'launcher'
  | 'video'
  | 'routing'
  | 'master'
  | 'ownEffect'
  | 'ownInstrument'
  | 'sidechain'
  | 'takes'
  | 'loop';

export interface Loss {
  code: LossCode;
  /** Of the tracks, files or effects that it befell. */
  names: string[];
}

export class Account {
  private readonly names = new Map<LossCode, Set<string>>();

  note(code: LossCode, name?: string): void {
    const names = this.names.get(code) ?? new Set();
    this.names.set(code, name ? names.add(name) : names);
  }

  /** Notes it where the value is out of range. */
  clamp(value: number, { min, max }: { min: number; max: number }, name: string): number {
    const within = clamp(value, min, max);
    if (!(Math.abs(within - value) < 1e-6)) this.note('clamped', name);
    return Number.isNaN(within) ? min : within;
  }

  get losses(): Loss[] {
    return Array.from(this.names, ([code, names]) => ({ code, names: [...names] }));
  }
}

/** What another program will not get from an export. Ullim itself reads back all but the takes and the loop. */
export function exportLosses(arrangement: Arrangement, isMidi: (audioId: string) => boolean): Loss[] {
  const { tracks, master, loop } = arrangement;
  const account = new Account();
  for (const { type } of [...tracks, master].flatMap(({ fxChain }) => fxChain))
    if (!NATIVE_DEVICES[type]) account.note('ownEffect', type);
  for (const { kind, toId } of routesOf(arrangement))
    if (kind === 'key') account.note('sidechain', tracks.find(({ id }) => id === toId)?.name);
  for (const { name, clips, takes } of tracks) {
    if (clips.some(({ audioId }) => isMidi(audioId))) account.note('ownInstrument', name);
    if (takes.length) account.note('takes', name);
  }
  if (loop) account.note('loop');
  return account.losses;
}
