// The projects in a release's sound set. Every stored value differs from its default somewhere, and can be heard.
import { randomUUID } from 'node:crypto';
import { createBus, createClip, createLane, createTrack } from '../../audio/core/mixer/arrangement.js';
import { editProject, mutate } from './kept.js';

const effect = (type, settings, enabled = true) => ({ id: `${type}-${enabled}`, type, enabled, settings });

const EQ = effect('EQ', {
  outputGain: -1.5,
  bands: [
    { type: 'highpass', freq: 90, gain: 0, q: 0.8 },
    { type: 'lowshelf', freq: 280, gain: 2.5, q: 0.6 },
    { type: 'peaking', freq: 1300, gain: -4, q: 2.2 },
    { type: 'highshelf', freq: 3100, gain: 3, q: 0.9 },
    { type: 'lowpass', freq: 7000, gain: 0, q: 1.3 },
  ],
});
const COMPRESSOR = effect('Compressor', { threshold: -15, ratio: 3, attack: 12, release: 90, knee: 9, makeupGain: 4 });
const REVERB = effect('Reverb', { type: 'plate', mix: 0.3, decay: 0.5, roomSize: 0.1, damping: 0.7 });
const DELAY = effect('Delay', { time: 37, feedback: 0.15, mix: 0.4 });
const SATURATION = effect('Saturation', { drive: 55, tone: 0.35, mix: 0.7 });
const WIDTH = effect('StereoWidth', { width: 1.45, monoBass: false });
const LIMITER = effect('Limiter', { threshold: -15, ceiling: -4, release: 120 });
const BYPASSED = effect('Delay', { time: 60, feedback: 0.1, mix: 0.9 }, false);

export const MIX_CHAIN = [EQ, COMPRESSOR, SATURATION, BYPASSED, DELAY, WIDTH, LIMITER];

const DYNAMIC_EQ = effect('DynamicEQ', {
  bands: [{ type: 'lowshelf', freq: 420, gain: -7, q: 0.6, threshold: -24, ratio: 1.6, attack: 22, release: 35 }],
});
const MULTIBAND = effect('MultibandCompressor', {
  lowCrossover: 260,
  highCrossover: 2400,
  bands: [-30, -36, -42].map((threshold) => ({ threshold, ratio: 3.5, attack: 4, release: 45, makeupGain: 5 })),
});
const GATE = effect('Gate', { threshold: -14, floor: -18, attack: 9, hold: 15, release: 40 });
const DE_ESSER = effect('DeEsser', { freq: 4200, threshold: -30, range: 13, release: 120 });
const DE_PLOSIVE = effect('DePlosive', { freq: 130, threshold: -24, range: 6 });
const LEVELLER = effect('Leveller', { target: -12, reach: 4, pause: -22, speed: 120 });
const PITCH_SHIFT = effect('PitchShift', { semitones: -2 });
const MAXIMIZER = effect('Maximizer', { gain: 9, ceiling: -2.5, clipping: 0.4, release: 75 });

const track = (audioId, name, color, rest) => ({ id: randomUUID(), audioId, name, color, fxChain: [], ...rest });
const clip = (startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds) => ({
  startSeconds,
  trimStartSeconds,
  trimEndSeconds,
  fadeInSeconds,
  fadeOutSeconds,
});

/** Clips, buses, sidechains and automation, which only edits can store. */
function routed({ song, voice, drums, bass }) {
  const clipOf = (id, audioId, times) => createClip({ id, audioId, ...times });
  const lane = (id, from, to) =>
    createLane(id, [
      [0.2, from],
      [0.7, to],
    ]);
  const tracks = [
    createTrack({
      id: 'voice',
      clips: [
        clipOf('first', voice, { ...clip(0.02, 0.05, 0.55, 0.02, 0.12), gainDb: -3.5 }),
        clipOf('second', voice, { ...clip(0.45, 0.5, 0.05, 0.1, 0.04), gainDb: 2 }),
      ],
      takes: [clipOf('take', voice, clip(0.3, 0.1, 0.2, 0, 0))],
      fxChain: [PITCH_SHIFT, DYNAMIC_EQ],
      sends: [{ id: 'space', level: 0.6, preFader: true }],
      volume: 0.7,
      automation: [lane('pan', -0.5, 0.6), lane('send:space', 1.4, 0.3)],
    }),
    createTrack({ id: 'drums', clips: [clipOf('beat', drums)], fxChain: [DE_PLOSIVE, DE_ESSER], outputId: 'rhythm' }),
    createTrack({
      id: 'bass',
      clips: [clipOf('line', bass)],
      fxChain: [GATE],
      sidechains: [{ id: GATE.id, sourceId: 'drums' }],
      outputId: 'rhythm',
    }),
    createTrack({
      id: 'song',
      clips: [clipOf('whole', song, { fadeInSeconds: 0.5, fadeOutSeconds: 0.3 })],
      fxChain: [LEVELLER],
    }),
    createBus('group', { id: 'rhythm', name: '리듬', volume: 0.8, fxChain: [MULTIBAND] }),
    createBus('return', { id: 'space', fxChain: [DELAY], automation: [lane(`fx:${DELAY.id}:mix`, 0.9, 0.2)] }),
  ];
  const master = {
    volume: 0.9,
    limiter: true,
    fxChain: [COMPRESSOR, MAXIMIZER],
    sidechains: [{ id: COMPRESSOR.id, sourceId: 'drums' }],
    automation: [lane('volume', 1, 0.5)],
  };
  const markers = [{ id: 'chorus', seconds: 0.4, name: '후렴' }];
  return { bpm: 93.5, tracks, master, markers, loop: { startSeconds: 0.1, endSeconds: 0.9, on: true } };
}

export async function saveProjects(member, audio) {
  const { voice, drums, bass, midi } = audio;
  const create = async (title, tracks, master) => {
    const details = { title, bpm: 93, musicKey: 'F# minor', timeSignature: '6/8' };
    const { id, revision } = await mutate(member, 'createProject', details, 'id revision');
    await mutate(member, 'saveProject', { id, revision, saveId: 'kept', tracks, master });
    return id;
  };
  const everyField = [
    track(voice, '보컬', '#d9480f', {
      ...clip(0.11, 0.07, 0.33, 0.13, 0.21),
      volume: 1.3,
      pan: -0.35,
      fxChain: [EQ, COMPRESSOR, BYPASSED, REVERB],
    }),
    track(drums, '드럼', '#1971c2', {
      ...clip(0.03, 0.23, 0.09, 0.05, 0.17),
      volume: 1.6,
      pan: 0.2,
      fxChain: [SATURATION, DELAY, LIMITER],
    }),
    track(midi, '건반', '#2f9e44', { ...clip(0.19, 0.04, 0.12, 0.06, 0.3), volume: 0.7, pan: 0.6 }),
    track(bass, '베이스', '#9c36b5', { mute: true }),
  ];
  const soloed = [
    track(drums, '드럼', '#1971c2', { solo: true, volume: 1.9, trimEndSeconds: 0.7 }),
    track(bass, '베이스', '#9c36b5', { solo: true, startSeconds: 0.02, trimEndSeconds: 0.75 }),
    track(voice, '보컬', '#d9480f', { trimEndSeconds: 0.8 }),
  ];
  const routedId = await create('버스', []);
  await editProject(member, routedId, routed(audio));
  return {
    routed: routedId,
    'every-field': await create('모든 설정', everyField, { volume: 1.8, limiter: false, fxChain: [WIDTH] }),
    soloed: await create('솔로', soloed, { volume: 1, limiter: true, fxChain: [] }),
  };
}
