import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  amplitudeAt,
  anyBlockSizes,
  db,
  difference,
  kernels,
  peak,
  pull,
  RATES,
  rms,
  roughness,
  signal,
} from '../effects/testing/rig.js';
import { FAMILIES } from './families.js';
import { MidiSource } from './midi-source.js';
import { MAX_POLYPHONY } from './score.js';
import { parseMidiSong } from './parse.js';
import { MAX_MIDI_BYTES } from './song.js';
import { control, midiFile, off, on, program, tempo } from './testing/midi-files.js';

const rate = 48_000;
const notesOf = (...events) => parseMidiSong(midiFile([events])).notes;
const spans = (notes) =>
  notes.map(({ startSeconds, durationSeconds }) =>
    [startSeconds, durationSeconds].map((seconds) => +seconds.toFixed(6)),
  );

function play(bytes, { from = 0, sizes, sampleRate = rate } = {}) {
  const source = new MidiSource(kernels, sampleRate, parseMidiSong(bytes));
  const output = pull(
    source.lengthFrames - from,
    (block, frames, start) => {
      block.silence(0, frames);
      source.read(from + start, frames, block);
    },
    { sizes },
  );
  source.dispose();
  return output;
}
const oneNote = (programNumber, pitch, velocity = 100, channel = 0) =>
  midiFile([
    [
      [0, program(programNumber)],
      [0, on(pitch, velocity, channel)],
      [960, off(pitch, channel)],
    ],
  ]);

describe('reading', () => {
  test('a tempo map in the second track puts tick 3840 at 6.000 s, and velocity 0 ends the note', () => {
    const bytes = midiFile([
      [
        [3840, on(60)],
        [4320, on(60, 0)],
        [9000, control(1, 0)],
      ],
      [
        [0, tempo(120)],
        [1920, tempo(60)],
      ],
    ]);
    expect(spans(parseMidiSong(bytes).notes)).toEqual([[6, 1]]);
    expect(play(bytes).left.findIndex((sample) => sample !== 0)).toBe(6 * rate + 1);
  });

  test('the pedal holds notes until it lifts or the key is struck again', () => {
    const notes = notesOf(
      [0, control(64, 127)],
      [0, on(60)],
      [0, on(64)],
      [96, off(60)],
      [96, off(64)],
      [480, on(64)],
      [960, control(64, 0)],
      [1440, off(64)],
    );
    expect(spans(notes)).toEqual([
      [0, 1],
      [0, 0.5],
      [0.5, 1],
    ]);
  });

  test('overlapping notes end in turn, and a stuck one ends with the file', () => {
    expect(spans(notesOf([0, on(60)], [0, on(50)], [480, on(60)], [480, off(60)], [960, off(60)]))).toEqual([
      [0, 0.5],
      [0, 1],
      [0.5, 0.5],
    ]);
  });

  test('program, volume and pan belong to their channel, and the tenth is drums', () => {
    const [first, second] = notesOf(
      [0, program(33)],
      [0, control(7, 64)],
      [0, control(10, 0)],
      [0, on(40)],
      [0, on(36, 90, 9)],
      [960, off(40)],
    );
    expect(first).toMatchObject({ program: 33, pan: -1, drum: false });
    expect(db(first.gain)).toBeCloseTo(-11.9, 1);
    expect(second).toMatchObject({ pan: 0, drum: true, velocity: 90 });
  });

  test('a note that swells from nothing is heard', () => {
    expect(
      notesOf(
        [0, control(7, 127)],
        [0, control(11, 0)],
        [1, on(60)],
        [400, control(11, 127)],
        [800, control(11, 0)],
        [960, off(60)],
      )[0].gain,
    ).toBe(1);
  });

  test('timecode files, type 2 files and RIFF wrappers keep their timing', () => {
    const track = [
      [960, on(60)],
      [1920, off(60)],
    ];
    expect(
      spans(parseMidiSong(midiFile([track], { format: 0, framesPerSecond: 24, ticksPerFrame: 40 })).notes),
    ).toEqual([[1, 1]]);
    expect(spans(parseMidiSong(midiFile([track, track], { format: 2, ticksPerBeat: 480 })).notes)).toEqual([
      [1, 1],
      [3, 1],
    ]);
    expect(spans(parseMidiSong(Buffer.concat([Buffer.from('RIFF....RMIDdata....'), midiFile([track])])).notes)).toEqual(
      [[1, 1]],
    );
  });

  test.each([
    ['NOT_AUDIO', () => Buffer.from('hello')],
    ['AUDIO_SILENT', () => midiFile([[[0, tempo(90)]]])],
    ['AUDIO_DAMAGED', () => oneNote(0, 60).slice(0, 28)],
    ['AUDIO_DAMAGED', () => Buffer.from('4d546864000000060000000101e04d54726b0000000800ff03ffffffff78', 'hex')],
    ['AUDIO_TOO_LONG', () => midiFile([[[960 * 4000, on(60)]]])],
    ['MIDI_TOO_LARGE', () => Buffer.concat([oneNote(0, 60), Buffer.alloc(MAX_MIDI_BYTES)])],
  ])('refuses with %s', (code, bytes) => {
    expect(() => parseMidiSong(bytes())).toThrow(expect.objectContaining({ code }));
  });

  test('passes over an unknown chunk, an empty sequence number and a volume past 127', () => {
    const clean = Buffer.from(
      midiFile([
        [
          [0, control(7, 127)],
          [0, on(60)],
          [960, off(60)],
        ],
      ]),
    );
    const track = Buffer.concat([Buffer.from('00ff0000', 'hex'), clean.subarray(22).with(3, 200)]);
    const lengthOfTrack = Buffer.from([0, 0, 0, track.length]);
    const odd = [clean.subarray(0, 14), Buffer.from('XFIH\0\0\0\x02abMTrk'), lengthOfTrack, track];
    expect(parseMidiSong(Buffer.concat(odd))).toEqual(parseMidiSong(clean));
  });
});

describe('instruments', () => {
  test.each(Object.keys(FAMILIES).map((name, index) => [name, 8 * index]))(
    '%s is in tune, at a fair level, and ends without a click',
    (_, programNumber) => {
      const { left } = play(oneNote(programNumber, 69));
      const held = left.subarray(rate * 0.1, rate * 0.6);
      const levels = signal(61, (step) => amplitudeAt(held, 410 + step, rate));
      expect(Math.abs(410 + levels.indexOf(peak(levels)) - 440)).toBeLessThan(programNumber === 120 ? 25 : 2);
      expect(db(peak(left))).toBeGreaterThan(-28);
      expect(db(peak(left))).toBeLessThan(-12);
      expect(db(peak(left.subarray(-20)))).toBeLessThan(-85);
      expect(db(rms(left) / rms(play(oneNote(programNumber, 69, 50)).left))).toBeGreaterThan(11.9);
    },
  );

  test.each(RATES)('at %i Hz a high lead has nothing below its fundamental', (sampleRate) => {
    const held = play(oneNote(80, 105, 127), { sampleRate }).left.subarray(0, sampleRate / 2);
    const windowed = held.map((sample, frame) => sample * Math.sin((Math.PI * frame) / held.length) ** 2);
    expect(db(amplitudeAt(windowed, 3520, sampleRate))).toBeGreaterThan(-35);
    expect(db(peak(signal(150, (bin) => amplitudeAt(windowed, 20 * (bin + 1), sampleRate))))).toBeLessThan(-100);
  });

  test('every drum sounds; the kick is low and the hi-hat high', () => {
    const hit = (key) => play(oneNote(0, key, 110, 9)).left;
    for (let key = 34; key <= 82; key++) expect(db(peak(hit(key))), `key ${key}`).toBeGreaterThan(-32);
    expect(roughness(hit(36).subarray(2400))).toBeLessThan(0.001);
    expect(roughness(hit(42))).toBeGreaterThan(peak(hit(42)));
  });

  test('a closed hi-hat stops the open one', () => {
    const open = [0, on(46, 100, 9)];
    expect(peak(play(midiFile([[open]])).left.subarray(rate / 4))).toBeGreaterThan(0.001);
    expect(peak(play(midiFile([[open, [96, on(42, 100, 9)]]])).left.subarray(rate / 4))).toBe(0);
  });

  test('a chord past the polyphony sounds only that many notes', () => {
    const chord = (count) =>
      play(midiFile([[...Array.from({ length: count }, () => [0, on(60)]), [96, control(123, 0)]]])).left;
    expect(peak(chord(500)) / peak(chord(1))).toBeCloseTo(MAX_POLYPHONY, 2);
  });

  test('a seek into the middle of notes, in any block size, gives the same samples', () => {
    const note = fc.record({
      tick: fc.nat(400),
      length: fc.nat(400),
      pitch: fc.nat(127),
      channel: fc.constantFrom(0, 1, 9),
    });
    fc.assert(
      fc.property(
        fc.array(note, { minLength: 1, maxLength: 6 }),
        fc.nat(127),
        fc.nat(100),
        anyBlockSizes,
        (notes, programNumber, percent, sizes) => {
          const bytes = midiFile([
            [[0, program(programNumber)]],
            ...notes.map(({ tick, length, pitch, channel }) => [
              [tick, on(pitch, 99, channel)],
              [tick + length, off(pitch, channel)],
            ]),
          ]);
          const whole = play(bytes).right;
          const from = Math.floor((whole.length * percent) / 200);
          expect(difference(play(bytes, { from, sizes }).right, whole.subarray(from))).toBe(0);
        },
      ),
      { seed: 6, numRuns: 25 },
    );
  });
});
