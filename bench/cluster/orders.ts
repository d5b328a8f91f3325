import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { loopedSong } from '../fixtures.js';
import type { Customer, JobState } from './customer.js';

export interface Song {
  bytes: Uint8Array<ArrayBuffer>;
  seconds: number;
}

export const makeSong = (scratchDir: string, seconds: number): Song => ({
  bytes: readFileSync(loopedSong(scratchDir, `song-${seconds}.wav`, seconds, 44_100)),
  seconds,
});

/** Each returns the mutation that starts a job on this song, and its input. */
const RECIPES: ((customer: Customer, audioId: string) => Promise<[string, object]>)[] = [
  ...['wav-44', 'mp3-320', 'wav-48-24'].map(
    (outputFormat) =>
      async (_: Customer, audioId: string): Promise<[string, object]> => [
        'startAiMastering',
        { audioId, genre: 'pop', outputFormat },
      ],
  ),
  async (_, audioId) => ['startProMastering', { audioId, genre: 'kpop', outputFormat: 'wav-44-24' }],
  async (_, audioId) => ['startAiMixing', { audioId, outputFormat: 'wav-44' }],
  async (_, audioId) => ['startMixingChain', { stems: [{ audioId, role: 'keys' }], genre: 'pop' }],
  async (customer, audioId) => [
    'startMixRender',
    { mixId: await customer.create('createMix', { title: '믹스', audioId, fxChain: [{ type: 'Compressor' }] }) },
  ],
  async (customer, audioId) => {
    const projectId = await customer.create('createProject', { title: '프로젝트' });
    await customer.create('addTrack', { projectId, audioId });
    return ['startRender', { projectId }];
  },
];
export const RECIPE_COUNT = RECIPES.length;

export interface Order {
  mutation: string;
  id: string;
  customer: Customer;
  songSeconds: number;
  /** The last thing that its subscriber saw, once that is final. */
  seen?: JobState;
  ended: Promise<unknown>;
}

/** Uploads the song, starts the kind of job whose turn it is, and subscribes to it. */
export async function placeOrder(customer: Customer, song: Song, turn: number): Promise<Order> {
  const [mutation, input] = await RECIPES[turn % RECIPE_COUNT](customer, await customer.upload(song.bytes));
  const id = await customer.create(mutation, { ...input, idempotencyKey: randomUUID() });
  const ended = customer.watch(id).then((state) => (order.seen = state), console.error);
  const order: Order = { mutation, id, customer, songSeconds: song.seconds, ended };
  return order;
}
