export type StemId =
  'vocals' | 'drums' | 'kick' | 'snare' | 'hihat' | 'bass' | 'guitar' | 'piano' | 'synth' | 'other' | 'backing';
export type StemCount = 2 | 4 | 5 | 9;

/** In the sets of 4 and 5, `guitar` (기타, which also means "the rest") carries all that the others do not. */
export const STEM_SETS: Record<StemCount, readonly StemId[]> = {
  2: ['vocals', 'backing'],
  4: ['vocals', 'drums', 'bass', 'guitar'],
  5: ['vocals', 'drums', 'bass', 'guitar', 'piano'],
  9: ['vocals', 'kick', 'snare', 'hihat', 'bass', 'guitar', 'piano', 'synth', 'other'],
};

/** The stem of each set that takes whatever is in no other. */
export const REST_STEMS: Record<StemCount, StemId> = { 2: 'backing', 4: 'guitar', 5: 'guitar', 9: 'other' };

/** The rate at which every separator works. */
export const STEM_RATE_HZ = 44_100;

/** What a separator gives, in the order that models give it: the first four, or all six. */
export const SOURCE_IDS = ['drums', 'bass', 'other', 'vocals', 'guitar', 'piano'] as const satisfies StemId[];

export type SeparationMethod = 'model' | 'signal';
