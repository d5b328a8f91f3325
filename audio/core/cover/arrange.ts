// A cover as an arrangement. The page plays it, the job renders it, and the editor opens it.
import { BUS_NAMES, busIdOf, type BusName } from '../automix/session/choices.js';
import { dbToGain } from '../decibels.js';
import { type ChainItem, createChainItem, createEqBand } from '../effects/parameters.js';
import type { MasterBus } from '../mastering/recipe.js';
import {
  type Arrangement,
  type Clip,
  createArrangement,
  createBus,
  createClip,
  createLane,
  createTrack,
  type Lane,
  type Track,
} from '../mixer/arrangement.js';
import { clamp } from '../statistics.js';
import type { CoverControls, CoverPhrase, CoverPlan, CoverTake, VoiceTone } from './plan.js';

/** Audio ids. */
export interface CoverAudio {
  backing: string;
  /** For each take, cleaned and tuned. */
  voices: string[];
}

const VOCAL_BUS_ID = busIdOf('vocals');
const BACKING_TRACK_ID = 'backing';
const RAMP_SECONDS = 0.15;
const USUAL_BPM = 110;
const SENDS_AT_FULL_SPACE = { reverb: 0.6, delay: 0.25 };
const SIDE_PANS = [-0.55, 0.55, -0.25];
const Q = 0.71;

const named = (bus: BusName): Pick<Track, 'id' | 'name'> => ({ id: busIdOf(bus), name: BUS_NAMES[bus].ko });
const rounded = (value: number): number => Math.round(1000 * value) / 1000 + 0;

export function voiceChain({ highpassHz, mudDb, presenceDb }: VoiceTone, makeupGain: number): ChainItem[] {
  const bands = [
    createEqBand({ type: 'highpass', freq: highpassHz, q: Q }),
    createEqBand({ freq: 300, gain: mudDb, q: 0.9 }),
    createEqBand({ type: 'highshelf', freq: 3000, gain: presenceDb, q: Q }),
  ];
  return [
    createChainItem('EQ', 'tone', { bands }),
    createChainItem('Compressor', 'compressor', {
      threshold: -22,
      ratio: 2.5,
      attack: 8,
      release: 90,
      knee: 6,
      makeupGain,
    }),
  ];
}

/** The reverb dies away in about a bar, and the delay repeats on a dotted eighth, or on the beat where that is too quick. */
export function spaceOf(bpm: number | null): { decaySeconds: number; delayMs: number } {
  const beatSeconds = 60 / (bpm ?? USUAL_BPM);
  return {
    decaySeconds: Math.round(10 * clamp(3.5 * beatSeconds, 1.1, 2.6)) / 10,
    delayMs: Math.round(1000 * beatSeconds * (beatSeconds < 0.4 ? 1 : 0.75)),
  };
}

function returnsOf(bpm: number | null): Track[] {
  const { decaySeconds, delayMs } = spaceOf(bpm);
  const filter = (lowHz: number, highHz: number): ChainItem =>
    createChainItem('EQ', 'filter', {
      bands: [
        createEqBand({ type: 'highpass', freq: lowHz, q: Q }),
        createEqBand({ type: 'lowpass', freq: highHz, q: Q }),
      ],
    });
  const reverb = createChainItem('Reverb', 'reverb', { type: 'plate', mix: 1, decay: decaySeconds });
  const delay = createChainItem('Delay', 'delay', { time: delayMs, feedback: 0.3, mix: 1 });
  return [
    createBus('return', { ...named('reverb'), fxChain: [filter(220, 9000), reverb] }),
    // An echo off the beat is worse than none.
    createBus('return', { ...named('delay'), fxChain: [filter(350, 4500), delay], mute: bpm === null }),
  ];
}

export const takeClip = (id: string, audioId: string, offsetSeconds: number, gainDb: number): Clip =>
  createClip({
    id,
    audioId,
    gainDb,
    startSeconds: rounded(Math.max(0, offsetSeconds)),
    trimStartSeconds: rounded(Math.max(0, -offsetSeconds)),
  });

/** Holds each phrase's value through it. Between phrases it goes to `rest`, where there is one and time for it. */
function laneOf(
  id: string,
  phrases: CoverPhrase[],
  offsetSeconds: number,
  valueOf: (phrase: CoverPhrase) => number,
  rest?: number,
): Lane {
  const points = phrases.flatMap((phrase, index): [number, number][] => {
    const gapOf = (seconds: number): number => (Number.isNaN(seconds) ? Infinity : seconds);
    const before = gapOf(phrase.startSeconds - phrases[index - 1]?.endSeconds);
    const after = gapOf(phrases[index + 1]?.startSeconds - phrase.endSeconds);
    const rests = (gap: number): boolean => rest !== undefined && gap > 4 * RAMP_SECONDS;
    return [
      ...(rests(before) ? [[phrase.startSeconds - RAMP_SECONDS, rest] as [number, number]] : []),
      [phrase.startSeconds, valueOf(phrase)],
      [phrase.endSeconds, valueOf(phrase)],
      ...(rests(after) ? [[phrase.endSeconds + 2 * RAMP_SECONDS, rest] as [number, number]] : []),
    ];
  });
  const placed = points.map(([seconds, value]): [number, number] => [rounded(seconds + offsetSeconds), rounded(value)]);
  return createLane(
    id,
    placed.filter(([seconds]) => seconds >= 0),
  );
}

function voiceTrack(take: CoverTake, index: number, audioId: string, timingSeconds: number): Track {
  const offsetSeconds = take.offsetSeconds + timingSeconds;
  return createTrack({
    id: `voice-${index}`,
    name: take.name,
    pan: index ? SIDE_PANS[index - 1] : 0,
    outputId: VOCAL_BUS_ID,
    clips: [takeClip(`voice-${index}`, audioId, offsetSeconds, take.inputGainDb)],
    fxChain: voiceChain(take, take.makeupDb),
    automation: [laneOf('volume', take.phrases, offsetSeconds, ({ gainDb }) => dbToGain(gainDb))],
  });
}

/** Without a master bus, it is the mix before mastering. */
export function arrangeCover(
  plan: CoverPlan,
  controls: CoverControls,
  audio: CoverAudio,
  bus?: MasterBus,
): Arrangement {
  const [lead] = plan.takes;
  const leadSeconds = lead.offsetSeconds + controls.timingSeconds;
  const backing = createTrack({
    id: BACKING_TRACK_ID,
    name: plan.backingName,
    clips: [createClip({ id: BACKING_TRACK_ID, audioId: audio.backing, gainDb: plan.backingGainDb })],
    fxChain: [createChainItem('EQ', 'room', { bands: [createEqBand({ freq: plan.clash.hz, q: 0.9 })] })],
    automation: [laneOf('fx:room:bands.0.gain', lead.phrases, leadSeconds, () => -plan.clash.cutDb, 0)],
  });
  const vocals = createBus('group', {
    ...named('vocals'),
    volume: dbToGain(controls.vocalDb),
    sends: Object.entries(SENDS_AT_FULL_SPACE).map(([id, level]) => ({
      id: busIdOf(id as BusName),
      level: level * controls.space,
      preFader: false,
    })),
  });
  const voices = plan.takes.map((take, index) => voiceTrack(take, index, audio.voices[index], controls.timingSeconds));
  return createArrangement([...voices, backing, vocals, ...returnsOf(plan.bpm)], { limiter: false, ...bus });
}

/** The same with the takes as they were sung beside the finished ones. Only one of the two is heard, and they are as loud. */
export function withRawTakes(
  cover: Arrangement,
  plan: CoverPlan,
  controls: CoverControls,
  rawIds: string[],
  isRaw: boolean,
): Arrangement {
  const raws = plan.takes.map((take, index) =>
    createTrack({
      id: `raw-${index}`,
      volume: isRaw ? dbToGain(controls.vocalDb) : 0,
      clips: [takeClip(`raw-${index}`, rawIds[index], take.offsetSeconds + controls.timingSeconds, take.rawGainDb)],
    }),
  );
  const tracks = cover.tracks.map((track) =>
    isRaw && track.id === VOCAL_BUS_ID
      ? { ...track, volume: 0 }
      : isRaw && track.id === BACKING_TRACK_ID
        ? { ...track, automation: [] }
        : track,
  );
  return { ...cover, tracks: [...tracks, ...raws] };
}
