/** What an author chooses from when sharing. */
export const SHARE_CATEGORIES = [
  'vocals',
  'enhanced',
  'tones',
  'ambient',
  'modulated',
  'pushed',
  'amped',
  'vintage',
] as const;
export type ShareCategory = (typeof SHARE_CATEGORIES)[number];

export const MAX_TAGS = 10;
export const MAX_DESCRIPTION_LENGTH = 500;
