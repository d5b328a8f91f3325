import { expect, test, vi } from 'vitest';
import { db, difference, kernels, near, peak, pull, sine } from '../../../audio/core/effects/testing/rig';
import { MidiSource } from '../../../audio/core/midi/midi-source';
import { parseMidiSong } from '../../../audio/core/midi/parse';
import { scoreOf } from '../../../audio/core/midi/score';
import { midiFile, off, on } from '../../../audio/core/midi/testing/midi-files';
import * as voices from '../../../audio/core/midi/voice';
import { createArrangement } from '../../../audio/core/mixer/arrangement';
import { playBack, rate, track } from '../../../audio/core/mixer/testing/playback';
import { LiveMixer } from './live-mixer';

vi.mock('../../../audio/core/midi/voice', { spy: true });

const { master } = createArrangement([], { limiter: false });

function open(tracks, windows) {
  const spent = [];
  const mixer = new LiveMixer(kernels, (buffer) => spent.push(buffer));
  const put = (audioId, index, samples = new Float32Array(2 * rate).fill(0.25)) =>
    mixer.obey({ type: 'put', audioId, index, samples });
  for (const audioId of ['a', 'b']) mixer.obey({ type: 'addAudio', audioId, frames: 10 * rate });
  mixer.obey({ type: 'arrange', tracks, master });
  for (const window of windows) put(...window);
  mixer.obey({ type: 'transport', serial: 1, isPlaying: true });
  const play = (seconds) =>
    pull(seconds * rate, (block, frames) => mixer.process(block, frames), { sizes: [128] }).left;
  return { mixer, put, play, spent, report: () => mixer.report(0) };
}

test('it waits for every track before it starts, and again, with none ahead, when one runs dry', () => {
  const { put, play, report } = open(
    [track('a'), track('b')],
    [
      ['a', 0],
      ['a', 1],
    ],
  );
  expect([peak(play(0.1)), report().frame, report().isWaiting]).toEqual([0, 0, true]);
  put('b', 0);
  expect(play(0.1).at(-1)).toBe(0.5);
  const drying = play(1.5);
  // One track alone would hold a level of 0.25.
  expect(drying.filter((sample) => sample === 0.25).length).toBeLessThan(2);
  expect(report()).toMatchObject({
    isWaiting: true,
    frame: expect.toSatisfy((frame) => frame > 0.9 * rate && frame < rate),
  });
  put('b', 1);
  expect(play(0.3).at(-1)).toBe(0.5);
});

test('only the windows that clips play are waited for, round a loop too', () => {
  const { mixer, put, play, report } = open(
    [track('a', { trimStartSeconds: 5 }), track('b', { startSeconds: 8 })],
    [['a', 6]],
  );
  mixer.obey({ type: 'loop', loop: { startFrame: 0.5 * rate, endFrame: 2 * rate } });
  mixer.obey({ type: 'transport', serial: 2, isPlaying: true, seekFrame: 1.2 * rate });
  expect(play(0.5).at(-1)).toBe(0.25);
  play(0.5);
  expect(report()).toMatchObject({ serial: 2, isWaiting: true });
  put('a', 5);
  expect(play(0.3).at(-1)).toBe(0.25);
  expect(report().frame).toBeLessThan(rate);
});

test('a track that is added while it plays holds nobody up, and those sent by id play on', () => {
  const { mixer, put, play, spent } = open(
    [track('a')],
    [
      ['a', 0],
      ['a', 1],
    ],
  );
  play(0.1);
  mixer.obey({ type: 'arrange', tracks: ['a', track('b')] });
  expect(new Set(play(0.2))).toEqual(new Set([0.25]));
  put('b', 0);
  expect(play(0.2).at(-1)).toBe(0.5);
  mixer.obey({ type: 'drop', audioId: 'a', index: 1 });
  expect(spent).toHaveLength(1);
});

test("it reads the master's loudness and true peak, without the metronome", () => {
  const tone = sine(997, 0.1, 1, rate);
  const windows = [0, 1, 2].map((index) => ['a', index, Float32Array.from([...tone, ...tone])]);
  const { mixer, play, report } = open([track('a')], windows);
  mixer.obey({ type: 'metronome', settings: { bpm: 120, beatsPerBar: 4, beatUnit: 4, volume: 1 } });
  expect(db(peak(play(2)))).toBeGreaterThan(-10);
  near(report().loudness.integratedLufs, -20, 0.1);
  near(report().loudness.truePeakDbtp, -20, 0.1);
});

test('a count-in clicks before the song, and not in it', () => {
  const { mixer, play } = open([], []);
  mixer.obey({ type: 'metronome', settings: { bpm: 120, beatsPerBar: 2, beatUnit: 4, volume: 1, untilFrame: 0 } });
  mixer.obey({ type: 'transport', serial: 2, isPlaying: true, seekFrame: -rate });
  expect([0, 1, 2, 3].map(() => peak(play(0.5)) > 0.1)).toEqual([true, true, false, false]);
});

test('MIDI comes as a score, for which the audio thread builds no instrument', () => {
  const song = parseMidiSong(
    midiFile([
      [
        [0, on(60)],
        [0, on(38, 100, 9)],
        [480, off(60)],
      ],
    ]),
  );
  const score = structuredClone(scoreOf(song, rate));
  const { mixer, play } = open([track('m')], []);
  expect(voices.packVoice).toHaveBeenCalled();
  voices.packVoice.mockClear();
  mixer.obey({ type: 'addMidi', audioId: 'm', score });
  const played = play(0.3);
  expect(voices.packVoice).not.toHaveBeenCalled();
  const rendered = playBack(
    { tracks: [track('m')], master },
    { m: new MidiSource(kernels, rate, song) },
    0.3 * rate,
  ).left;
  expect([peak(played) > 0.05, difference(played, rendered)]).toEqual([true, 0]);
});
