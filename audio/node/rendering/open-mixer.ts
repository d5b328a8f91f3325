import { closeSync, openSync, readSync } from 'node:fs';
import type { Kernels, StereoBlock } from '../../core/kernels/kernels.js';
import { MidiSource } from '../../core/midi/midi-source.js';
import { playedAudioIdsOf } from '../../core/mixer/arrangement.js';
import { Mixer, type Played } from '../../core/mixer/mixer.js';
import type { TrackSource } from '../../core/mixer/source.js';
import { PcmUnpacker } from '../../core/pcm.js';
import type { PreparedAudio, SampleFile } from './track-feed.js';

class FileSource implements TrackSource {
  readonly lengthFrames: number;
  private readonly descriptor: number;

  constructor(
    private readonly file: SampleFile,
    private readonly unpacker: PcmUnpacker,
  ) {
    this.lengthFrames = file.lengthFrames;
    this.descriptor = openSync(file.path, 'r');
  }

  read(startFrame: number, frames: number, block: StereoBlock): void {
    const { packed, frameBytes } = this.unpacker;
    const at = this.file.dataOffset + startFrame * frameBytes;
    const bytesRead = readSync(this.descriptor, packed.view, 0, frames * frameBytes, at);
    this.unpacker.unpack(block, Math.floor(bytesRead / frameBytes));
  }

  dispose(): void {
    closeSync(this.descriptor);
  }
}

/** A mixer that reads its clips from files. Audio that `audios` lacks is left for the caller to supply. */
export function openMixer(
  kernels: Kernels,
  sampleRateHz: number,
  arrangement: Played,
  audios: Map<string, PreparedAudio>,
): { mixer: Mixer; close(): void } {
  const mixer = new Mixer(kernels, sampleRateHz, arrangement);
  const unpackers = new Map<string, PcmUnpacker>();
  function unpackerOf({ layout }: SampleFile): PcmUnpacker {
    const name = `${layout.encoding} ${layout.channels} ${layout.speakerMask}`;
    return unpackers.get(name) ?? unpackers.set(name, new PcmUnpacker(kernels, layout)).get(name)!;
  }
  const sources = playedAudioIdsOf(arrangement).flatMap((audioId) => {
    const audio = audios.get(audioId);
    if (!audio) return [];
    const source =
      'path' in audio ? new FileSource(audio, unpackerOf(audio)) : new MidiSource(kernels, sampleRateHz, audio);
    mixer.setSource(audioId, source);
    return [source];
  });
  return { mixer, close: () => [mixer, ...sources, ...unpackers.values()].forEach((part) => part.dispose()) };
}
