import type { KernelArray, Kernels, StereoBlock } from '../kernels/kernels.js';
import type { TrackSource } from '../mixer/source.js';
import { BUCKET_FRAMES, NOTE_FIELDS, type ScheduledNote, type Score, scoreOf } from './score.js';
import type { MidiSong } from './song.js';
import { addNote } from './voice.js';

/** A MIDI song as a track's audio. Any range gives the same samples however it is reached. */
export class MidiSource implements TrackSource {
  readonly lengthFrames: number;
  private readonly score: Score;
  private readonly voices: KernelArray<Float32Array>;
  private readonly note = {} as ScheduledNote;
  private isDisposed = false;

  /** An audio thread gives it a score, which is ready to play. */
  constructor(
    private readonly kernels: Kernels,
    private readonly sampleRateHz: number,
    song: MidiSong | Score,
  ) {
    this.score = 'notes' in song ? scoreOf(song, sampleRateHz) : song;
    this.lengthFrames = this.score.lengthFrames;
    this.voices = kernels.floats(this.score.voices.length);
    this.voices.view.set(this.score.voices);
  }

  read(startFrame: number, frames: number, block: StereoBlock): void {
    if (this.isDisposed) return;
    const { note } = this;
    const { bucketStarts, bucketNotes, noteFields, clocks } = this.score;
    const first = Math.floor(startFrame / BUCKET_FRAMES);
    for (let bucket = first; bucket * BUCKET_FRAMES < startFrame + frames; bucket++) {
      for (let at = bucketStarts[bucket]; at < bucketStarts[bucket + 1]; at++) {
        const fields = bucketNotes[at] * NOTE_FIELDS.length;
        for (let field = 0; field < NOTE_FIELDS.length; field++) note[NOTE_FIELDS[field]] = noteFields[fields + field];
        if (bucket > first && note.startFrame < bucket * BUCKET_FRAMES) continue;
        note.clock = note.channel < 0 ? undefined : clocks[note.channel];
        const voicePointer = this.voices.pointer + note.voiceIndex * Float32Array.BYTES_PER_ELEMENT;
        addNote(this.kernels, this.sampleRateHz, voicePointer, note, startFrame, frames, block);
      }
    }
  }

  /** The mixer may read a source for a few milliseconds after it was replaced; a disposed one is silent. */
  dispose(): void {
    this.voices.dispose();
    this.isDisposed = true;
  }
}
