import { powerToDb } from '../../decibels.js';
import { clamp, sum } from '../../statistics.js';
import { overlapOf } from '../features.js';
import type { MixingStyle } from '../genres.js';
import { sourceOfReturn, type Stem } from '../placement.js';
import { type Role, ROLES } from '../roles.js';
import { groupOf } from './groups.js';
import { type Levels, levelWhilePlayingDb, summedPowers } from './timeline.js';

/** Loudness while it plays. The vocals' are against their accompaniment. */
const ROLE_LEVELS_DB: Record<Role, number> = {
  leadVocal: -1,
  backingVocal: -4,
  kick: -2,
  snare: -6,
  hihat: -9,
  drums: -2,
  percussion: -8,
  bass: -2.5,
  guitar: -4.5,
  keys: -5,
  synth: -5.5,
  pad: -8,
  backing: 2,
  effect: -11,
  other: -7,
};
/** A nameless sound that plays for less of the song than this is a riser or a fill, and not a part. */
const PASSING_SHARE = 0.05;
const RETURN_UNDER_DB = 9;
/** However thin or dense the accompaniment, the lead stays within this of its place in the table. */
const MOST_LEAD_MOVE_DB = 4;

/** Stems of one role that play together share its level. */
const companyDbOf = (stem: Stem, stems: Stem[]): number =>
  powerToDb(
    sum(stems.filter(({ role }) => role === stem.role).map(({ features }) => overlapOf(stem.features, features))),
  );

/** How loud each stem should play, from its role and its company alone. The files' own gains play no part. */
export function usualLevels(stems: Stem[], { offsetsDb }: MixingStyle): Levels {
  const levels = new Map<Stem, number>();
  for (const stem of stems) {
    const { group } = ROLES[stem.role];
    const isPassing =
      stem.role === 'other' && stem.features.levelsDb.length < PASSING_SHARE * stem.features.isPlaying.length;
    levels.set(
      stem,
      ROLE_LEVELS_DB[isPassing ? 'effect' : stem.role] +
        (group === 'rest' ? 0 : offsetsDb[group]) -
        companyDbOf(stem, stems),
    );
  }

  // A lead just under its accompaniment lies, with its reverb, about 3 LU under the whole mix.
  const [vocals, band] = [true, false].map((isVocal) =>
    stems.filter((stem) => (groupOf(stem) === 'vocals') === isVocal),
  );
  const [lead] = stems
    .filter(({ role }) => role === 'leadVocal')
    .sort((a, b) => b.features.levelsDb.length - a.features.levelsDb.length);
  if (lead && band.length) {
    const bandDb = levelWhilePlayingDb(
      summedPowers(band, (stem) => levels.get(stem)!),
      lead.features,
    );
    for (const stem of vocals)
      levels.set(stem, levels.get(stem)! + clamp(bandDb, -MOST_LEAD_MOVE_DB, MOST_LEAD_MOVE_DB));
  }
  for (const stem of stems) {
    const source = sourceOfReturn(stem, stems);
    // A return is fed by the whole stack, and not only by one of its stems.
    if (source) levels.set(stem, levels.get(source)! + companyDbOf(source, stems) - RETURN_UNDER_DB);
  }
  return levels;
}
