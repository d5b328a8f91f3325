import { Kernels } from '../../../audio/core/kernels/kernels';
import { MidiSource } from '../../../audio/core/midi/midi-source';
import type { MidiNote } from '../../../audio/core/midi/song';
import { MAX_BLOCK_FRAMES } from '../../../audio/core/processor';
import { loadKernelModule } from '../../audio/kernels';
import { PLAYBACK_RATE_HZ } from '../../audio/pcm';

const BEAT_SECONDS = 0.5;
const BARS = 12;
const PEAK = 0.5;
/** A minor, F, C, G. */
const CHORDS = [
  [57, 60, 64],
  [53, 57, 60],
  [55, 60, 64],
  [55, 59, 62],
];
const MELODY = [76, 72, 74, 69, 72, 67, 71, 74];
const PROGRAMS = { piano: 0, bass: 33, flute: 73 };
const DRUMS = { kick: 36, snare: 38, hat: 42 };

function notesOfBar(bar: number): MidiNote[] {
  const note = (beat: number, beats: number, pitch: number, fields: Partial<MidiNote>): MidiNote => ({
    startSeconds: (4 * bar + beat) * BEAT_SECONDS,
    durationSeconds: beats * BEAT_SECONDS,
    ...{ pitch, velocity: 90, program: 0, drum: false, gain: 1, pan: 0, ...fields },
  });
  const chord = CHORDS[bar % CHORDS.length];
  return [
    ...[0, 1.5, 2.5].flatMap((beat) =>
      chord.map((pitch, voice) =>
        note(beat, 0.8, pitch, { program: PROGRAMS.piano, velocity: 70, pan: 0.6 * (voice - 1) }),
      ),
    ),
    ...[0, 1.5, 3].map((beat) => note(beat, 0.9, chord[0] - 24, { program: PROGRAMS.bass })),
    ...[0, 1].map((turn) =>
      note(1.5 * turn, 1.2, MELODY[(2 * bar + turn) % MELODY.length], { program: PROGRAMS.flute }),
    ),
    ...[0, 1, 2, 3].map((beat) => note(beat, 0.2, beat % 2 ? DRUMS.snare : DRUMS.kick, { drum: true, velocity: 110 })),
    ...[0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5].map((beat) =>
      note(beat, 0.1, DRUMS.hat, { drum: true, velocity: 60, pan: 0.3 }),
    ),
  ];
}

/** A small band, played by the engine's own instruments. */
export async function renderDemoLoop(): Promise<Float32Array[]> {
  const kernels = new Kernels(await loadKernelModule());
  const notes = Array.from({ length: BARS }, (_, bar) => notesOfBar(bar))
    .flat()
    .sort((a, b) => a.startSeconds - b.startSeconds);
  const source = new MidiSource(kernels, PLAYBACK_RATE_HZ, { notes, durationSeconds: (4 * BARS + 4) * BEAT_SECONDS });
  const block = kernels.block(MAX_BLOCK_FRAMES);
  const sides = [new Float32Array(source.lengthFrames), new Float32Array(source.lengthFrames)];
  for (let start = 0; start < source.lengthFrames; start += MAX_BLOCK_FRAMES) {
    const frames = Math.min(MAX_BLOCK_FRAMES, source.lengthFrames - start);
    block.silence(0, frames);
    source.read(start, frames, block);
    sides[0].set(block.left.view.subarray(0, frames), start);
    sides[1].set(block.right.view.subarray(0, frames), start);
  }
  const peak = Math.max(...sides.map((side) => side.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)));
  return sides.map((side) => side.map((sample) => (sample * PEAK) / peak));
}
