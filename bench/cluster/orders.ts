import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { coverTake } from '../../audio/testing/cover-song.js';
import { save } from '../../audio/testing/ffmpeg.js';
import { loopedSong } from '../fixtures.js';
import type { Customer, JobState } from './customer.js';
import type { Recipe, Song } from './recipes.js';

export const makeSong = (scratchDir: string, seconds: number): Song => ({
  bytes: readFileSync(loopedSong(scratchDir, `song-${seconds}.wav`, seconds, 44_100)),
  voice: readFileSync(save(path.join(scratchDir, 'voice.wav'), [coverTake(seconds)], 44_100, '-c:a pcm_s16le')),
  seconds,
});

export interface Order {
  recipe: Recipe;
  id: string;
  customer: Customer;
  songSeconds: number;
  /** The last thing that its subscriber saw, once that is final. */
  seen?: JobState;
  ended: Promise<unknown>;
}

/** Uploads the song, starts the job, and subscribes to it. */
export async function placeOrder(customer: Customer, song: Song, recipe: Recipe): Promise<Order> {
  const input = await recipe.input(await customer.upload(song.bytes), customer, song);
  const id = await customer.create(recipe.mutation, { ...input, idempotencyKey: randomUUID() });
  const ended = customer.watch(id).then((state) => (order.seen = state), console.error);
  const order: Order = { recipe, id, customer, songSeconds: song.seconds, ended };
  return order;
}
