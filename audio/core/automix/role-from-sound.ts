import { shareBetween, type StemFeatures } from './features.js';
import type { Role } from './roles.js';

/** Hits jump by more than this from one 100 ms to the next; sung or plucked notes do not. */
const PERCUSSIVE_FLUTTER_DB = 6;
const HELD_FLUTTER_DB = 1.5;

/** A guess from register, attack and width. It cannot tell one melodic instrument from another, and says `other`. */
export function roleFromSound(stem: StemFeatures): Role {
  const low = shareBetween(stem, 0, 150);
  const high = shareBetween(stem, 4000, Infinity);
  const isPercussive = stem.flutterDb > PERCUSSIVE_FLUTTER_DB || stem.crestDb > 22;
  if (high > 0.55) return 'hihat';
  if (isPercussive && low > 0.75 && high < 0.01) return 'kick';
  // A kit is all kick and cymbals, with a hole where a mix has its melody.
  if (low > 0.2 && (isPercussive || high > shareBetween(stem, 600, 2400) + 0.01)) return 'drums';
  if (shareBetween(stem, 0, 250) > 0.7 && high < 0.005) return 'bass';
  if (isPercussive) return shareBetween(stem, 150, 400) > 0.15 && high > 0.03 ? 'snare' : 'percussion';
  if (low > 0.25 && high > 0.005) return 'backing';
  if (stem.flutterDb < HELD_FLUTTER_DB) return stem.widthDb > -12 ? 'pad' : 'other';
  // A voice has no bass, and its consonants put a share of its power far above its notes.
  const isVoice = low < 0.1 && shareBetween(stem, 150, 4000) > 0.7 && high > 0.01;
  return isVoice ? 'leadVocal' : 'other';
}
