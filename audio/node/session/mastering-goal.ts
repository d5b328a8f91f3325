import { styleOf } from '../../core/automix/genres.js';
import type { SessionMix } from '../../core/automix/session/mix-session.js';
import { MASTERING_CONTROLS } from '../../core/mastering/settings.js';
import type { MasterInput, MasterSource } from '../mastering/master.js';

export interface SessionGoal {
  /** The reference's loudness, or else the genre's, if left out. */
  targetLufs?: number | null;
  reference?: MasterSource;
}

/** A genre's tone would undo a balance that was to be kept, and is only a guess for a song of no known genre. */
const GENTLE_STRENGTH = 0.5;

export function masteringOf(
  { genre, balance }: SessionMix,
  { targetLufs, reference }: SessionGoal,
): Pick<MasterInput, 'goal' | 'settings' | 'keepsRecipe' | 'insistsOnLoudness'> {
  const style = styleOf(genre);
  const isGentle = !reference && (genre === 'neutral' || balance.assumed === 'keep');
  return {
    goal: reference ? { reference } : { genre: style.masteringGenre },
    settings: {
      strength: isGentle ? GENTLE_STRENGTH : MASTERING_CONTROLS.strength.default,
      ceilingDbtp: MASTERING_CONTROLS.ceilingDbtp.default,
      targetLufs: targetLufs ?? (reference ? null : style.targetLufs),
    },
    keepsRecipe: true,
    insistsOnLoudness: true,
  };
}
