import path from 'node:path';
import { type ChainItem, createChainItem, defaultSettings, type EffectType } from '../audio/core/effects/parameters.js';
import {
  createBus,
  createClip,
  createLane,
  createTrack,
  type Track,
  trackOfAudio,
} from '../audio/core/mixer/arrangement.js';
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

export const LARGE_PROJECT = { tracks: 48, files: 12, clips: 1000, points: 5000, seconds: 300 };

/**
 * Tracks with EQ and compressor, two groups, a reverb and a delay. `soundingShare` of each track is clips. Tracks that
 * share a file play it over a minute apart, so that none is helped by what another has fetched.
 */
export function largeProject(audioIds: string[], soundingShare = 1): Track[] {
  const { tracks, clips, points, seconds } = LARGE_PROJECT;
  const shareOf = (total: number, index: number): number => Math.floor((total + index) / tracks);
  const turns = tracks / audioIds.length;
  const playing = Array.from({ length: tracks }, (_, index) => {
    const [clipCount, pointCount] = [shareOf(clips, index), shareOf(points, index)];
    const slotSeconds = seconds / clipCount;
    const shift = Math.round((Math.floor(index / audioIds.length) * clipCount) / turns);
    const lane = Array.from({ length: pointCount }, (_, at): [number, number] => [
      (at * seconds) / pointCount,
      at % 2 ? 0.5 : 1,
    ]);
    return createTrack({
      id: `t${index}`,
      name: `${index + 1}`,
      volume: 0.2,
      pan: (2 * index) / tracks - 1,
      fxChain: [WORKING_EQ, createChainItem('Compressor', 'compressor')],
      outputId: `group${index % 2}`,
      sends: [{ id: index % 2 ? 'Reverb' : 'Delay', level: 0.3, preFader: false }],
      automation: [createLane(index % 6 ? 'volume' : 'fx:eq:bands.2.gain', lane)],
      clips: Array.from({ length: clipCount }, (_, at) => {
        const trimStartSeconds = ((at + shift) % clipCount) * slotSeconds;
        return createClip({
          id: `c${index}-${at}`,
          audioId: audioIds[index % audioIds.length],
          startSeconds: at * slotSeconds,
          trimStartSeconds,
          trimEndSeconds: Math.max(0, seconds - trimStartSeconds - soundingShare * slotSeconds),
        });
      }),
    });
  });
  const bus = (kind: 'group' | 'return', id: string, type: EffectType): Track =>
    createBus(kind, { id, name: id, fxChain: [createChainItem(type, type)] });
  return [
    ...playing,
    ...['group0', 'group1'].map((id) => bus('group', id, 'Compressor')),
    ...(['Reverb', 'Delay'] as const).map((type) => bus('return', type, type)),
  ];
}
