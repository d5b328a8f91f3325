// The files and jobs in a release's sound set. Their settings differ from the defaults, and can be heard.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { control, midiFile, off, on, program, tempo } from '../../audio/core/midi/testing/midi-files.js';
import { backingTrack, coverTake } from '../../audio/testing/cover-song.js';
import { save } from '../../audio/testing/ffmpeg.js';
import { stemSignal } from '../../audio/testing/stems.js';
import { mutate } from './kept.js';
import { MIX_CHAIN, saveProjects } from './sound-projects.js';
import { completed } from './sound.js';

/** Just over the second that mastering needs. */
const SECONDS = 1.1;
/** Enough for a few sung notes. */
const SUNG_SECONDS = 2;

const MIDI = midiFile([
  [[0, tempo(150)]],
  [
    [0, program(4)],
    [0, control(7, 110)],
    [0, control(10, 40)],
    [0, on(60, 110)],
    [240, off(60)],
    [240, on(67, 80)],
    [720, off(67)],
  ],
  [
    [120, on(38, 100, 9)],
    [200, off(38, 9)],
  ],
]);

/** FLAC at the rate of the renders, so that no lossy decoder or resampler of ffmpeg's is part of the sound. */
async function uploadAll(member, scratchDir) {
  const send = (name, samples) => {
    const file = save(path.join(scratchDir, 'upload.flac'), samples, 44_100, '-sample_fmt s16 -fflags +bitexact');
    return member.upload(readFileSync(file), `${name}.flac`);
  };
  const upload = (name, ...channels) => {
    const samples = channels.map((gains) => {
      const parts = Object.entries(gains).map(([kind, gain]) => stemSignal(kind, SECONDS).map((one) => one * gain));
      return parts.reduce((sum, part) => sum.map((sample, at) => sample + part[at]));
    });
    return send(name, samples);
  };
  return {
    song: await upload(
      '노래',
      { kick: 2, bass: 1, voice: 2, chords: 2, hats: 0.5 },
      { kick: 2, bass: 1, voice: 2, chords: 0.5, hats: 2 },
    ),
    reference: await upload('참고', { kick: 1, bass: 3, chords: 8, hats: 3 }, { kick: 1, bass: 3, voice: 6, hats: 4 }),
    voice: await upload('보컬', { voice: 6 }),
    drums: await upload('드럼', { kick: 4, hats: 1 }, { kick: 2.5, hats: 4 }),
    bass: await upload('베이스', { bass: 5 }),
    backing: await send('MR', backingTrack(SUNG_SECONDS)),
    take: await send('녹음', [coverTake(SUNG_SECONDS)]),
    midi: await member.upload(MIDI, '건반.mid'),
  };
}

/** Stores the work through the API, and returns its ids by the names that its renders are kept under. */
export async function storeSoundWork(member, scratchDir) {
  const audio = await uploadAll(member, scratchDir);
  const projects = await saveProjects(member, audio);
  const mixId = (await mutate(member, 'createMix', { title: '믹스', audioId: audio.song, fxChain: MIX_CHAIN })).id;

  // The results are MP3s, which are small, and which `exportJob` cannot hand back in place of a new render.
  const outputFormat = 'mp3-320';
  const song = { audioId: audio.song, outputFormat };
  const render = { format: 'MP3', quality: 'LOW' };
  const stems = [{ audioId: audio.voice, role: 'keys' }, { audioId: audio.drums }, { audioId: audio.bass }];
  const settings = { lowDb: 2.5, midDb: -1.5, highDb: 3, thresholdDb: -19, ratio: 2.5, targetLufs: -7.5 };
  const files = { backingId: audio.backing, takes: [{ audioId: audio.take, offsetSeconds: 0.05 }], semitones: 0 };
  const controls = { vocalDb: 1.5, space: 0.3, tuning: 0.9, timingSeconds: -0.02 };
  const treatment = { key: 'C major', tuning: 0.85, noise: 0.6, sibilance: 0.7, plosives: 0.8, level: 0.9 };
  const songs = [
    { audioId: audio.song, offsetLu: -1, fadeOutSeconds: 0.2, gapSeconds: 0.1 },
    { audioId: audio.reference, fadeInSeconds: 0.1, gapSeconds: 0 },
  ];
  const starts = {
    cover: ['startCover', { files, controls, cleaning: 0.8, acceptsDoubts: true, outputFormat }],
    transposed: ['startTranspose', { ...song, semitones: 3 }],
    'treated-vocal': ['startVocalTreatment', { audioId: audio.take, ...treatment, outputFormat }],
    album: ['startAlbum', { songs, genre: 'rock', strength: 0.7, targetLufs: -9, ceilingDbtp: -1.4, outputFormat }],
    'genre-master': ['startAiMastering', { ...song, genre: 'kpop', strength: 0.8, targetLufs: -8, ceilingDbtp: -1.6 }],
    'reference-master': ['startAiMastering', { ...song, referenceId: audio.reference, ceilingDbtp: -2.2 }],
    'pro-master': ['startProMastering', { ...song, genre: 'rock', settings }],
    'mix-render': ['startMixRender', { mixId, outputFormat }],
    'ai-mix': ['startAiMixing', { ...song, genre: 'metal' }],
    'genre-chain': ['startMixingChain', { stems, genre: 'kpop', title: '체인', outputFormat }],
    'reference-chain': ['startMixingChain', { stems, referenceId: audio.reference, keepBalance: true, outputFormat }],
    'normalized-render': ['startRender', { ...render, projectId: projects['every-field'], normalize: true }],
    'stems-render': ['startRender', { ...render, projectId: projects.soloed, normalize: false, stems: true }],
  };
  const jobs = {};
  for (const [name, start] of Object.entries(starts)) jobs[name] = (await completed(member, ...start)).id;
  const automixes = { 'chain-in-editor': jobs['genre-chain'] };
  const masteredAutomixes = { 'mastered-chain-in-editor': jobs['genre-chain'], 'cover-in-editor': jobs.cover };
  return { projects, jobs, mixes: { mix: mixId }, automixes, masteredAutomixes };
}
