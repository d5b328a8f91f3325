// Moves about half of a render's work to a second thread, which sums its tracks for each bus that they feed.
import { EFFECTS } from '../../core/effects/parameters.js';
import {
  type Arrangement,
  type Channel,
  createArrangement,
  createBus,
  isBus,
  MAX_ID_LENGTH,
  type Track,
  trackOfAudio,
} from '../../core/mixer/arrangement.js';
import { NOWHERE, routesOf } from '../../core/mixer/routing.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { sum } from '../../core/statistics.js';
import { loadKernels } from '../kernels.js';
import { type RingInput, serveRing } from '../threads/relay.js';
import { defineTask } from '../threads/task.js';
import { openMixer } from './open-mixer.js';
import type { PreparedAudio } from './track-feed.js';

/** With fewer, a second thread saves less than it costs to start. */
const FEWEST_TRACKS_TO_SPLIT = 5;
/** On the scale of the effects' costs: reading a track, and limiting, metering and keeping the mix. */
const TRACK_COST = 0.7;
const MASTER_COST = 4;

export interface Split {
  /** What stays on the first thread. It has a track for each sum, which plays the audio of that sum's id. */
  here: Arrangement;
  there: Arrangement;
  /** The buses that the second thread feeds, with null for the master, and the audio id of each one's sum. */
  sums: { busId: string | null; audioId: string }[];
}

const costOf = ({ fxChain }: Channel): number =>
  TRACK_COST + sum(fxChain.map(({ type, enabled }) => (enabled ? EFFECTS[type].cost : 0)));

/** A track with a sidechain at either end stays, as every bus does. */
export function splitWork(arrangement: Arrangement): Split | undefined {
  const { tracks, master } = arrangement;
  if (tracks.length < FEWEST_TRACKS_TO_SPLIT) return undefined;
  const routes = routesOf(arrangement);
  const keyedIds = routes.flatMap(({ kind, fromId, toId }) => (kind === 'key' ? [fromId, toId] : []));
  let room = (MASTER_COST + sum([...tracks, master].map(costOf))) / 2;
  const moved: Track[] = [];
  for (const track of tracks.toSorted((a, b) => costOf(b) - costOf(a))) {
    if (isBus(track) || keyedIds.includes(track.id) || costOf(track) / 2 > room) continue;
    moved.push(track);
    room -= costOf(track);
  }
  if (!moved.length) return undefined;
  const busIds = new Set(routes.filter(({ fromId }) => moved.some(({ id }) => id === fromId)).map(({ toId }) => toId));
  // Longer than any id of a user's.
  const sums = [...busIds].map((busId, index) => ({ busId, audioId: `${index}`.padEnd(MAX_ID_LENGTH + 1) }));
  const collectors = sums.flatMap(({ busId }) => (busId ? [createBus('group', { id: busId, outputId: NOWHERE })] : []));
  const returning = sums.map(({ busId, audioId }) => trackOfAudio(audioId, { id: audioId, outputId: busId }));
  return {
    here: { ...arrangement, tracks: [...tracks.filter((track) => !moved.includes(track)), ...returning] },
    there: createArrangement([...moved, ...collectors], { limiter: false }),
    sums,
  };
}

/** Overwrites each block of the ring with the next block of one sum, taking the sums in turn. */
export async function submix({
  ring,
  sampleRateHz,
  there,
  sums,
  audios,
}: RingInput & Omit<Split, 'here'> & { audios: Map<string, PreparedAudio> }): Promise<void> {
  const kernels = loadKernels();
  const { mixer, close } = openMixer(kernels, sampleRateHz, there, audios);
  const collected = sums.map(({ busId }) => {
    const one = { block: kernels.block(MAX_BLOCK_FRAMES), filled: 0 };
    mixer.listen(busId, (block, frames) => {
      one.block.copyFrom(block, 0, one.filled, frames);
      one.filled = (one.filled + frames) % MAX_BLOCK_FRAMES;
    });
    return one;
  });
  let turn = 0;
  try {
    mixer.play();
    serveRing(kernels, ring, ({ block }) => {
      if (turn === 0) mixer.process(block, MAX_BLOCK_FRAMES);
      block.copyFrom(collected[turn].block, 0, 0, MAX_BLOCK_FRAMES);
      turn = (turn + 1) % sums.length;
    });
  } finally {
    close();
  }
}

export const submixTask = defineTask(import.meta.url, submix);
