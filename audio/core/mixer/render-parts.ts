import type { Arrangement } from './arrangement.js';
import { heardPart, stemPart } from './routing.js';

export interface StemChoice {
  /** A file for each track, after its chain, volume and pan but without its bus or the master. */
  stems?: boolean;
  /** The tracks and buses that get a stem. Left out, every track with a clip does, muted or not. */
  trackIds?: string[] | null;
}

/** What a render writes: one mix, or each stem. */
export function partsToRender(
  arrangement: Arrangement,
  { stems, trackIds }: StemChoice,
): { name: string; arrangement: Arrangement }[] {
  if (!stems) return [{ name: '', arrangement: heardPart(arrangement) }];
  return arrangement.tracks
    .filter(({ id, clips }) => trackIds?.includes(id) ?? clips.length > 0)
    .map(({ id, name }) => ({ name, arrangement: stemPart(arrangement, id) }));
}
