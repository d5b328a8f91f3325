import type { JobKind } from '../../api/domain/plans/job-kinds.js';
import type { Customer } from './customer.js';

export interface Song {
  bytes: Uint8Array<ArrayBuffer>;
  /** Singing, as long as the song. */
  voice: Uint8Array<ArrayBuffer>;
  seconds: number;
}

export interface Recipe {
  mutation: string;
  input(audioId: string, customer: Customer, song: Song): object | Promise<object>;
  /** Of each audio file that it delivers. By default, the song's. */
  length?: 'withTail' | 'passage';
  /** For a ZIP: how many audio files it holds. */
  zippedFiles?: number;
}

async function onProject(audioId: string, customer: Customer): Promise<object> {
  const projectId = await customer.create('createProject', { title: '프로젝트' });
  await customer.create('addTrack', { projectId, audioId });
  return { projectId };
}

const master = (outputFormat: string): Recipe => ({
  mutation: 'startAiMastering',
  input: (audioId) => ({ audioId, genre: 'pop', outputFormat }),
});

/** The type checker asks for a recipe for each new kind of job. */
export const RECIPES: Record<JobKind, Recipe[]> = {
  AI_MASTERING: ['wav-44', 'mp3-320', 'wav-48-24'].map(master),
  PRO_MASTERING: [
    { mutation: 'startProMastering', input: (audioId) => ({ audioId, genre: 'kpop', outputFormat: 'wav-44-24' }) },
  ],
  PRO_MIXING: [
    {
      mutation: 'startMixRender',
      input: async (audioId, customer) => ({
        mixId: await customer.create('createMix', { title: '믹스', audioId, fxChain: [{ type: 'Compressor' }] }),
      }),
    },
  ],
  AI_MIXING: [
    { mutation: 'startAiMixing', input: (audioId) => ({ audioId, outputFormat: 'wav-44' }), length: 'withTail' },
    { mutation: 'startAiMixing', input: (audioId) => ({ audioId, outputFormat: 'stem-2' }), zippedFiles: 2 },
  ],
  SEPARATION_PASSAGE: [{ mutation: 'startSeparationPassage', input: (audioId) => ({ audioId }), length: 'passage' }],
  MIXING_CHAIN: [
    {
      mutation: 'startMixingChain',
      input: (audioId) => ({ stems: [{ audioId, role: 'keys' }], genre: 'pop' }),
      length: 'withTail',
    },
  ],
  PROJECT_MIX: [{ mutation: 'startProjectMix', input: onProject, length: 'withTail' }],
  ALBUM: [
    {
      mutation: 'startAlbum',
      input: async (audioId, customer, { voice }) => ({
        genre: 'pop',
        songs: [audioId, await customer.upload(voice)].map((id) => ({ audioId: id, gapSeconds: 0 })),
      }),
      zippedFiles: 2,
    },
  ],
  COVER: [
    {
      mutation: 'startCover',
      input: async (backingId, customer, { voice }) => ({
        files: { backingId, takes: [{ audioId: await customer.upload(voice) }] },
        acceptsDoubts: true,
        outputFormat: 'wav-44',
      }),
      length: 'withTail',
    },
  ],
  TRANSPOSE: [{ mutation: 'startTranspose', input: (audioId) => ({ audioId, semitones: 2, outputFormat: 'wav-44' }) }],
  VOCAL: [
    {
      mutation: 'startVocalTreatment',
      input: async (_, customer, { voice }) => ({ audioId: await customer.upload(voice) }),
    },
  ],
  RENDER: [
    { mutation: 'startRender', input: onProject },
    { mutation: 'exportProject', input: onProject, zippedFiles: 1 },
  ],
};

export const EVERY_RECIPE: Recipe[] = Object.values(RECIPES).flat();
