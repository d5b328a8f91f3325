// All the work of playing a song that can be done ahead, so that the audio thread does none of it.
import { panGains } from '../mixer/arrangement.js';
import { type BentClock, bentClock } from './bent-clock.js';
import { HI_HAT_KEYS } from './drums.js';
import { designOf, soundingSeconds } from './instruments.js';
import type { MidiSong } from './song.js';
import { CUT_SECONDS, packVoice, type VoiceDesign, type VoiceNote } from './voice.js';

/** Past this many notes at once, the one nearest its end gives way. */
export const MAX_POLYPHONY = 48;
export const BUCKET_FRAMES = 8192;

export interface ScheduledNote extends VoiceNote {
  voiceIndex: number;
  /** Whose clock it follows, or -1. */
  channel: number;
}

export const NOTE_FIELDS = [
  'voiceIndex',
  'channel',
  'startFrame',
  'heldFrames',
  'lengthFrames',
  'softness',
  'leftGain',
  'rightGain',
] as const;

/** Only typed arrays, which cross to another thread as a plain copy of memory. */
export interface Score {
  lengthFrames: number;
  voices: Float32Array;
  clocks: BentClock[];
  /** The `NOTE_FIELDS` of each note. */
  noteFields: Float64Array;
  /** The notes that sound in each stretch of `BUCKET_FRAMES`, one stretch after another. */
  bucketNotes: Uint32Array;
  bucketStarts: Uint32Array;
}

const endOf = ({ startFrame, lengthFrames }: VoiceNote): number => startFrame + lengthFrames;

export function scoreOf(song: MidiSong, sampleRateHz: number): Score {
  const toFrames = (seconds: number): number => Math.round(seconds * sampleRateHz);
  const lengthFrames = toFrames(song.durationSeconds);
  const voices: number[] = [];
  const voiceIndexes = new Map<VoiceDesign, number>();
  const cut = (note: ScheduledNote, frame: number): void => {
    // A note that has barely begun goes altogether, or a huge chord would still cost all its voices for a moment.
    const age = frame - note.startFrame;
    note.lengthFrames = age < toFrames(CUT_SECONDS) ? 0 : Math.min(note.lengthFrames, age + toFrames(CUT_SECONDS));
  };

  const clocks = (song.bends ?? []).map((bends) => bentClock(bends, sampleRateHz));
  let sounding: ScheduledNote[] = [];
  let hiHat: ScheduledNote | undefined;
  const scheduled = song.notes
    .filter(({ gain }) => gain > 0)
    .map((note) => {
      const design = designOf(note);
      if (!voiceIndexes.has(design)) {
        voiceIndexes.set(design, voices.length);
        voices.push(...packVoice(design, sampleRateHz));
      }
      const strength = note.velocity / 127;
      const [leftGain, rightGain] = panGains(note.pan).map((side) => side * note.gain * strength ** 2);
      const startFrame = toFrames(note.startSeconds);
      const next = {
        voiceIndex: voiceIndexes.get(design)!,
        startFrame,
        heldFrames: toFrames(note.durationSeconds),
        lengthFrames: toFrames(soundingSeconds(note)),
        softness: 1 - strength,
        leftGain,
        rightGain,
        channel: note.drum ? -1 : (note.channel ?? -1),
      };
      if (note.drum && HI_HAT_KEYS.includes(note.pitch)) {
        if (hiHat) cut(hiHat, startFrame);
        hiHat = next;
      }
      sounding = sounding.filter((other) => endOf(other) > startFrame);
      if (sounding.length >= MAX_POLYPHONY) {
        const stolen = sounding.reduce((soonest, other) => (endOf(other) < endOf(soonest) ? other : soonest));
        cut(stolen, startFrame);
        sounding.splice(sounding.indexOf(stolen), 1);
      }
      sounding.push(next);
      return next;
    })
    .filter(({ lengthFrames }) => lengthFrames > 0);

  const buckets = Array.from({ length: Math.ceil(lengthFrames / BUCKET_FRAMES) }, (): number[] => []);
  scheduled.forEach((note, index) => {
    const end = Math.min(endOf(note), lengthFrames);
    for (let bucket = Math.floor(note.startFrame / BUCKET_FRAMES); bucket * BUCKET_FRAMES < end; bucket++)
      buckets[bucket].push(index);
  });
  let count = 0;
  return {
    lengthFrames,
    voices: Float32Array.from(voices),
    clocks,
    noteFields: Float64Array.from(scheduled.flatMap((note) => NOTE_FIELDS.map((field) => note[field]))),
    bucketNotes: Uint32Array.from(buckets.flat()),
    bucketStarts: Uint32Array.from([0, ...buckets.map(({ length }) => (count += length))]),
  };
}
