export const MODES = ['major', 'minor'] as const;
export type Mode = (typeof MODES)[number];

export interface Key {
  /** 0 is C, and 11 is B. */
  tonic: number;
  mode: Mode;
}

export const NOTE_NAMES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'] as const;
const DEGREES: Record<Mode, number[]> = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 10] };

export const pitchClassOf = (pitch: number): number => ((Math.round(pitch) % 12) + 12) % 12;
export const ALL_KEYS: Key[] = MODES.flatMap((mode) => NOTE_NAMES.map((_, tonic) => ({ tonic, mode })));
export const keyName = ({ tonic, mode }: Key): string => `${NOTE_NAMES[tonic]} ${mode}`;
export const isInKey = ({ tonic, mode }: Key, pitch: number): boolean =>
  DEGREES[mode].includes(pitchClassOf(pitch - tonic));
export const transposeKey = ({ tonic, mode }: Key, semitones: number): Key => ({
  tonic: pitchClassOf(tonic + semitones),
  mode,
});

const LETTERS: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const KOREAN_LETTERS: Record<string, string> = { 다: 'c', 라: 'd', 마: 'e', 바: 'f', 사: 'g', 가: 'a', 나: 'b' };

/** Reads a key as people write it: `C major`, `f# min`, `B♭m`, `Eb`, `내림 나장조`. */
export function parseKey(text: string): Key | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/[\s_-]+/g, '')
    .replace(/(?<=.)M$/, 'major')
    .toLowerCase()
    .replace(/^(올림|내림)?([가-사])/, (_, sign = '', name: string) => `${KOREAN_LETTERS[name] ?? name}${sign}`);
  const found =
    /^([a-g])(?:(#|♯|sharp|올림)|(b|♭|flat|내림))?(?:maj|major|장조|메이저|(m|min|minor|단조|마이너))?$/.exec(plain);
  if (!found) return undefined;
  const [, letter, sharp, flat, minor] = found;
  return { tonic: pitchClassOf(LETTERS[letter] + (sharp ? 1 : 0) - (flat ? 1 : 0)), mode: minor ? 'minor' : 'major' };
}
