// A track's notes as a MIDI file, which is how a project here holds them.
import { type MidiEvent, writeMidi } from 'midi-file';
import { clamp } from '../statistics.js';
import type { Element } from '../xml.js';
import type { Scope } from './read-timeline.js';
import { numberOf } from './time.js';

const TICKS_PER_BEAT = 24_000;
/** At a MIDI file's own default tempo. */
const TICKS_PER_SECOND = 2 * TICKS_PER_BEAT;
const USUAL_VELOCITY = 0.8;

export interface Note {
  startSeconds: number;
  endSeconds: number;
  channel: number;
  noteNumber: number;
  velocity: number;
}

/** Those that begin within the scope, cut at its end. */
export const notesIn = ({ children }: Element, { clock, fromSeconds, toSeconds, gain }: Scope): Note[] =>
  children.flatMap((note) => {
    const [time = 0, duration = 0, channel = 0, key = 60, strength = USUAL_VELOCITY] = [
      'time',
      'duration',
      'channel',
      'key',
      'vel',
    ].map((name) => numberOf(note, name));
    const startSeconds = clock.secondsAt(time);
    if (!(startSeconds > fromSeconds - 1e-6 && startSeconds < toSeconds - 1e-6)) return [];
    const endSeconds = clamp(clock.secondsAt(time + duration), startSeconds + 0.001, toSeconds);
    const velocity = clamp(Math.round(127 * strength * Math.sqrt(gain)), 1, 127);
    return [{ startSeconds, endSeconds, channel: channel & 15, noteNumber: clamp(Math.round(key), 0, 127), velocity }];
  });

/** The file begins at `zeroSeconds`. */
export function midiOfNotes(notes: Note[], zeroSeconds: number): Uint8Array<ArrayBuffer> {
  const tickOf = (seconds: number): number => Math.max(0, Math.round((seconds - zeroSeconds) * TICKS_PER_SECOND));
  const timed = notes
    .flatMap(({ startSeconds, endSeconds, ...key }) => [
      { tick: tickOf(startSeconds), event: { ...key, type: 'noteOn' as const } },
      { tick: Math.max(tickOf(endSeconds), tickOf(startSeconds) + 1), event: { ...key, type: 'noteOff' as const } },
    ])
    // A key is let go before it is pressed again.
    .sort((a, b) => a.tick - b.tick || a.event.type.localeCompare(b.event.type));
  const events: MidiEvent[] = timed.map(({ tick, event }, index) => ({
    ...event,
    deltaTime: tick - (timed[index - 1]?.tick ?? 0),
  }));
  events.push({ type: 'endOfTrack', meta: true, deltaTime: 0 });
  return Uint8Array.from(
    writeMidi({ header: { format: 0, numTracks: 1, ticksPerBeat: TICKS_PER_BEAT }, tracks: [events] }),
  );
}
