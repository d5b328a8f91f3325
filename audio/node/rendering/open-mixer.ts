import type { Kernels } from '../../core/kernels/kernels.js';
import { MidiSource } from '../../core/midi/midi-source.js';
import { playedAudioIdsOf } from '../../core/mixer/arrangement.js';
import { Mixer, type Played } from '../../core/mixer/mixer.js';
import { FileSources } from './file-sources.js';
import type { PreparedAudio } from './track-feed.js';

/** A mixer that reads its clips from files. Audio that `audios` lacks is left for the caller to supply. */
export function openMixer(
  kernels: Kernels,
  sampleRateHz: number,
  arrangement: Played,
  audios: Map<string, PreparedAudio>,
): { mixer: Mixer; close(): void } {
  const mixer = new Mixer(kernels, sampleRateHz, arrangement);
  const files = new FileSources(kernels, sampleRateHz);
  const sources = playedAudioIdsOf(arrangement).flatMap((audioId) => {
    const audio = audios.get(audioId);
    if (!audio) return [];
    const source = 'path' in audio ? files.open(audio) : new MidiSource(kernels, sampleRateHz, audio);
    mixer.setSource(audioId, source);
    return [source];
  });
  return { mixer, close: () => [mixer, ...sources, files].forEach((part) => part.dispose()) };
}
