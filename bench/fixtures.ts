import path from 'node:path';
import { type ChainItem, createChainItem, defaultSettings } from '../audio/core/effects/parameters.js';
import { type Track, trackOfAudio } from '../audio/core/mixer/arrangement.js';
import { ffmpeg, save } from '../audio/testing/ffmpeg.js';
import { song } from '../audio/testing/signals.js';
import type { Cost } from './measure-command.js';

/** All five bands at work, since a flat one costs nothing. */
export const WORKING_EQ: ChainItem<'EQ'> = createChainItem('EQ', 'eq', {
  bands: defaultSettings('EQ').bands.map((band, index) => ({ ...band, gain: index % 2 ? -2 : 3 })),
});

export const TRACK_COUNT = 24;

/** With EQ and compressor, and every sixth with reverb. */
export function busyTrack(index: number, audioId: string): Track {
  const reverb = index % 6 === 0 ? [createChainItem('Reverb', 'reverb')] : [];
  const fxChain = [WORKING_EQ, createChainItem('Compressor', 'compressor'), ...reverb];
  return trackOfAudio(audioId, { id: `${index}`, name: `${index + 1}`, volume: 0.3, pan: index / 12 - 1, fxChain });
}

/** Generated music, looped to a length. The name's extension picks the format; a WAV is 24-bit. */
export function loopedSong(scratchDir: string, name: string, seconds: number, rateHz: number): string {
  const loop = save(path.join(scratchDir, 'loop.wav'), song({ seconds: 20, rateHz }), rateHz);
  const codec = name.endsWith('.wav') ? ['-c:a', 'pcm_s24le'] : [];
  ffmpeg(['-stream_loop', '-1', '-i', loop, '-t', `${seconds}`, ...codec, path.join(scratchDir, name)]);
  return path.join(scratchDir, name);
}

export const costRow = ({ seconds, cpuSeconds, megabytes }: Cost, audioSeconds: number): Record<string, number> => ({
  seconds: +seconds.toFixed(2),
  'CPU seconds': +cpuSeconds.toFixed(2),
  MB: Math.round(megabytes),
  'times real time': +(audioSeconds / seconds).toFixed(1),
});

/** A loud reference, so that the limiter and the search for its settings have real work. */
export function generatedPair(scratchDir: string, seconds: number): string[] {
  const reference = song({ seconds, seed: 2, gain: 0.7, brightness: 0.15, width: 0.6, drums: 0.6 });
  return [
    save(path.join(scratchDir, 'generated.wav'), song({ seconds, brightness: 0.05 })),
    save(path.join(scratchDir, 'generated-reference.wav'), reference),
  ];
}
