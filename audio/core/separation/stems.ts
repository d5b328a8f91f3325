export type StemId = 'vocals' | 'drums' | 'kick' | 'snare' | 'hihat' | 'bass' | 'guitar' | 'piano' | 'synth' | 'other';
export type StemCount = 4 | 5 | 9;

/** In the sets of 4 and 5, `guitar` (기타, which also means "the rest") carries all that the others do not. */
export const STEM_SETS: Record<StemCount, readonly StemId[]> = {
  4: ['vocals', 'drums', 'bass', 'guitar'],
  5: ['vocals', 'drums', 'bass', 'guitar', 'piano'],
  9: ['vocals', 'kick', 'snare', 'hihat', 'bass', 'guitar', 'piano', 'synth', 'other'],
};

export const STEM_RATE_HZ = 44_100;

/** What a separator gives, in the order that models give it: the first four, or all six. */
export const SOURCE_IDS = ['drums', 'bass', 'other', 'vocals', 'guitar', 'piano'] as const satisfies StemId[];

export type SeparationMethod = 'model' | 'signal';
