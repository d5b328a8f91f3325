/** Each is light enough for dark text, in either theme. */
export const TRACK_COLORS = {
  teal: '#3cc7b3',
  blue: '#62a8f7',
  violet: '#ab93f5',
  pink: '#f08bbd',
  red: '#f58a7c',
  amber: '#f0b24f',
  lime: '#9ccb55',
  gray: '#9aa7b0',
} as const;

const COLORS = Object.values(TRACK_COLORS);

export const colorOfNewTrack = (index: number): string => COLORS[index % COLORS.length];
