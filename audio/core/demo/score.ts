// A minute of city pop in C: an intro, a verse, a chorus and an ending, written out for six players.
import { soundingSeconds } from '../midi/instruments.js';
import type { MidiNote, MidiSong } from '../midi/song.js';

const BEAT_SECONDS = 60 / 100;
const BEATS_PER_BAR = 4;
/** Offbeat sixteenths come this much of a beat late. */
const SWING_BEATS = 0.03;
const LOOSENESS_SECONDS = 0.006;

type Hit = [beat: number, pitch: number, beats: number, velocity: number];
type Section = 'intro' | 'verse' | 'chorus' | 'ending';
interface Bar {
  index: number;
  section: Section;
  /** The last of its section, which leads into the next. */
  isTurn: boolean;
  root: number;
  chord: number[];
}

const CHORDS = {
  F: { root: 41, chord: [57, 60, 64, 67] },
  G: { root: 43, chord: [59, 62, 65, 69] },
  Em: { root: 40, chord: [55, 59, 62, 67] },
  E7: { root: 40, chord: [56, 59, 62, 67] },
  Am: { root: 33, chord: [55, 60, 64, 71] },
  Dm: { root: 38, chord: [57, 60, 64, 65] },
  Gm: { root: 43, chord: [58, 62, 65, 69] },
  C: { root: 36, chord: [55, 59, 62, 64] },
};

const FORM: [Section, (keyof typeof CHORDS)[]][] = [
  ['intro', ['F', 'G']],
  ['verse', ['F', 'G', 'Em', 'Am', 'Dm', 'Em', 'F', 'G']],
  ['chorus', ['F', 'E7', 'Am', 'Gm', 'F', 'Em', 'Dm', 'G']],
  ['chorus', ['F', 'E7', 'Am', 'G']],
  ['ending', ['C']],
];

const BARS: Bar[] = FORM.flatMap(([section, names]) =>
  names.map((name, at) => ({ section, isTurn: at === names.length - 1, ...CHORDS[name] })),
).map((bar, index) => ({ ...bar, index }));

/** A line a bar, as `beat:pitch:beats`. */
const MELODY = [
  '',
  '3:67:.5 3.5:69:.5',
  '0:72:1.5 1.5:69:.5 2:67:.5 2.5:69:1.25',
  '.5:71:.5 1:72:.5 1.5:74:1 2.5:71:1.25',
  '0:71:1 1:67:.5 1.5:64:1 3:67:.5 3.5:71:.5',
  '0:72:.5 .5:71:.5 1:69:2',
  '.5:69:.5 1:72:.5 1.5:77:1 2.5:76:.5 3:74:1',
  '0:76:1.5 1.5:74:.5 2:71:1.5',
  '.5:69:.5 1:72:.5 1.5:76:1 2.5:74:.5 3:72:1',
  '0:74:2 2.5:74:.5 3:76:.5 3.5:79:.5',
  '0:81:1.5 1.5:79:.5 2:76:.5 2.5:79:1.25',
  '0:80:1 1:76:.5 1.5:74:1 2.5:71:.5 3:74:1',
  '0:72:.5 .5:74:.5 1:76:1.5 3:76:.5 3.5:79:.5',
  '0:81:1 1:82:.5 1.5:81:1 2.5:77:.5 3:79:1',
  '0:81:1.5 1.5:79:.5 2:76:.5 2.5:72:1.25',
  '0:79:1 1:76:.5 1.5:74:1 2.5:71:1.25',
  '.5:69:.5 1:72:.5 1.5:77:1 2.5:76:.5 3:72:1',
  '0:74:2 2.5:74:.5 3:76:.5 3.5:79:.5',
  '0:81:1.5 1.5:79:.5 2:81:.5 2.5:84:1.25',
  '0:83:1 1:80:.5 1.5:76:1 2.5:74:.5 3:71:1',
  '0:72:.5 .5:74:.5 1:76:1.5 2.5:79:.5 3:76:1',
  '0:74:1.5 1.5:72:.5 2:71:1 3:74:1',
  '0:72:4',
];

const [KICK, RIM, SNARE, CLOSED_HAT, OPEN_HAT, CRASH, TAMBOURINE] = [36, 37, 38, 42, 46, 49, 54];
const FILL = [50, 48, 45, 43];
const steps = (count: number): number[] => Array.from({ length: count }, (_, step) => (BEATS_PER_BAR * step) / count);
const strikes = (key: number, velocity: number, ...beats: number[]): Hit[] =>
  beats.map((beat) => [beat, key, 0.25, velocity]);

function drums({ index, section, isTurn }: Bar): Hit[] {
  if (section === 'ending') return [...strikes(KICK, 112, 0), ...strikes(CRASH, 100, 0)];
  const isChorus = section === 'chorus';
  const hats = steps(isChorus ? 16 : 8).map((beat): Hit => {
    const key = isChorus && beat % 2 === 1.5 ? OPEN_HAT : CLOSED_HAT;
    return [beat, key, 0.25, beat % 0.5 ? 66 : beat % 1 ? 84 : 98];
  });
  const groove =
    section === 'intro'
      ? [...hats, ...strikes(KICK, 92, 0, 2.5), ...strikes(RIM, 88, 1, 3)]
      : [...hats, ...strikes(KICK, 108, 0, 1.75, 2.5), ...strikes(SNARE, isChorus ? 112 : 100, 1, 3)];
  if (isChorus) groove.push(...strikes(TAMBOURINE, 84, 1, 3), ...strikes(SNARE, 48, 2.25));
  if (BARS[index - 1]?.isTurn) groove.push(...strikes(CRASH, 100, 0));
  if (!isTurn) return groove;
  return [...groove.filter(([beat]) => beat < 3), ...FILL.flatMap((key, at) => strikes(key, 96 + 4 * at, 3 + at / 4))];
}

function bass({ index, section, root }: Bar): Hit[] {
  if (section === 'intro' || section === 'ending') return [[0, root, 3.8, 96]];
  const approach = BARS[index + 1].root - 1;
  const pop: Hit[] = section === 'chorus' ? [[1, root + 12, 0.2, 88]] : [];
  return [[0, root, 0.9, 108], ...pop, [1.75, root, 0.6, 98], [2.5, root + 7, 0.8, 100], [3.5, approach, 0.4, 90]];
}

function piano({ section, chord }: Bar): Hit[] {
  const rhythm = { intro: [0, 2.5], verse: [0, 1.5, 3], chorus: [0, 0.75, 1.5, 2.5, 3.25], ending: [0] }[section];
  return rhythm.flatMap((beat, at) =>
    chord.map((pitch, finger): Hit => {
      const beats = 0.9 * ((rhythm[at + 1] ?? BEATS_PER_BAR) - beat);
      return [beat + 0.01 * finger, pitch, beats, at ? 78 : 88];
    }),
  );
}

function guitar({ section, chord }: Bar): Hit[] {
  if (section === 'ending') return chord.map((pitch, string) => [0.08 * string, pitch + 12, 4, 84]);
  if (section !== 'chorus') return steps(8).map((beat, at) => [beat, chord[[0, 2, 1, 3][at % 4]] + 12, 0.9, 76]);
  return [0.5, 1.25, 2, 2.75, 3.5].flatMap((beat) =>
    chord.slice(1).map((pitch, string): Hit => [beat + 0.015 * string, pitch + 12, 0.2, 84]),
  );
}

const strings = ({ section, chord }: Bar): Hit[] =>
  section === 'intro' ? [] : chord.slice(1).map((pitch) => [0, pitch, 3.9, section === 'verse' ? 56 : 80]);

const lead = ({ index, section }: Bar): Hit[] =>
  (MELODY[index].match(/\S+/g) ?? []).map((note) => {
    const [beat, pitch, beats] = note.split(':').map(Number);
    return [beat, pitch, 0.95 * beats, section === 'chorus' ? 104 : 92];
  });

/** `program` is General MIDI; the kit has none. */
const PLAYERS = {
  drums: { play: drums, program: null },
  bass: { play: bass, program: 33 },
  piano: { play: piano, program: 0 },
  guitar: { play: guitar, program: 27 },
  strings: { play: strings, program: 48 },
  lead: { play: lead, program: 65 },
};
export type DemoPart = keyof typeof PLAYERS;

/** From −1 to 1, and the same at every run, so that no two notes are quite alike. */
const wobble = (seed: number): number => 2 * ((seed * 0.618034) % 1) - 1;

export function demoPart(part: DemoPart): MidiSong {
  const { play, program } = PLAYERS[part];
  const notes = BARS.flatMap((bar) => play(bar).map((hit) => ({ bar, hit })))
    .map(({ bar, hit: [beat, pitch, beats, velocity] }, at): MidiNote => {
      const swung = BEATS_PER_BAR * bar.index + beat + (beat % 0.5 === 0.25 ? SWING_BEATS : 0);
      return {
        startSeconds: swung * BEAT_SECONDS + LOOSENESS_SECONDS * (1 + wobble(at * at)),
        durationSeconds: beats * BEAT_SECONDS,
        pitch,
        velocity: Math.round(velocity + 5 * wobble(at)),
        program: program ?? 0,
        drum: program === null,
        gain: 1,
        pan: 0,
      };
    })
    .sort((a, b) => a.startSeconds - b.startSeconds);
  return { notes, durationSeconds: Math.max(...notes.map((note) => note.startSeconds + soundingSeconds(note))) };
}
