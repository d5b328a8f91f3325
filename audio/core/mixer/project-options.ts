const NOTES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'] as const;

export const MUSIC_KEYS = (['major', 'minor'] as const).flatMap((mode) =>
  NOTES.map((note) => `${note} ${mode}` as const),
);
export const TIME_SIGNATURES = ['4/4', '3/4', '6/8', '5/4', '7/8'] as const;
export const BPM_RANGE = { min: 40, max: 300 } as const;
export const MAX_TITLE_LENGTH = 200;

export const PROJECT_DEFAULTS = { bpm: 120, musicKey: 'C major', timeSignature: '4/4' } as const;
export const MAX_VERSIONS = 50;
