import { z } from 'zod';
import { chainSchema, requireUniqueIds } from '../effects/schema.js';
import { numberIn } from '../number-schema.js';
import { oneLine } from '../one-line.js';
import {
  type Arrangement,
  CLIP_GAIN_RANGE_DB,
  MAX_BUSES,
  MAX_CLIPS,
  MAX_ID_LENGTH,
  MAX_MARKERS,
  MAX_POINTS,
  MAX_TIMELINE_SECONDS,
  MAX_TRACK_NAME_LENGTH,
  MAX_TRACKS,
  MAX_VOLUME,
  TRACK_KINDS,
} from './arrangement.js';
import { findProblem } from './problems.js';

const MAX_LANES = 128;
const MAX_SIDECHAINS = 64;
/** Far past any parameter's range, which is applied as the lane is played. */
const MAX_POINT_VALUE = 1e6;

const id = z.string().min(1).max(MAX_ID_LENGTH);
const volume = z.number().min(0).max(MAX_VOLUME).default(1);
const seconds = z.number().min(0).max(MAX_TIMELINE_SECONDS).default(0);
const name = z.string().overwrite(oneLine).normalize().max(MAX_TRACK_NAME_LENGTH).default('');

/** The length is checked before the entries, so that a huge list is refused at once. */
const listOf = <Entry extends { id: string }>(entry: z.ZodType<Entry>, most: number): z.ZodType<Entry[]> =>
  z
    .array(z.unknown())
    .max(most)
    .pipe(z.array(entry).superRefine(requireUniqueIds))
    .default(() => []);

export const clipSchema = z.object({
  id,
  audioId: id,
  startSeconds: seconds,
  trimStartSeconds: seconds,
  trimEndSeconds: seconds,
  fadeInSeconds: seconds,
  fadeOutSeconds: seconds,
  gainDb: numberIn(CLIP_GAIN_RANGE_DB).default(0),
});
const clips = listOf(clipSchema, MAX_CLIPS);

const point = z.object({ id, seconds, value: z.number().min(-MAX_POINT_VALUE).max(MAX_POINT_VALUE) });
const channel = {
  volume,
  fxChain: chainSchema.default(() => []),
  sidechains: listOf(z.object({ id, sourceId: id }), MAX_SIDECHAINS),
  automation: listOf(
    z.object({
      id: z
        .string()
        .min(1)
        .max(2 * MAX_ID_LENGTH),
      points: listOf(point, MAX_POINTS),
    }),
    MAX_LANES,
  ),
};

export const trackSchema = z.object({
  ...channel,
  id,
  kind: z.enum(TRACK_KINDS).default('audio'),
  name,
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .nullable()
    .default(null),
  pan: z.number().min(-1).max(1).default(0),
  mute: z.boolean().default(false),
  solo: z.boolean().default(false),
  outputId: id.nullable().default(null),
  sends: listOf(z.object({ id, level: volume, preFader: z.boolean().default(false) }), 4 * MAX_BUSES),
  clips,
  takes: clips,
});

/** Each part by itself, for checking only what an edit has touched. */
export const ARRANGEMENT_PARTS = {
  master: z.object({ ...channel, limiter: z.boolean().default(true) }).prefault({ sidechains: [], automation: [] }),
  markers: listOf(z.object({ id, seconds, name }), MAX_MARKERS),
  loop: z.object({ startSeconds: seconds, endSeconds: seconds, on: z.boolean() }).nullable().default(null),
};

export const arrangementSchema: z.ZodType<Arrangement> = z
  .object({ ...ARRANGEMENT_PARTS, tracks: listOf(trackSchema, MAX_TRACKS + MAX_BUSES) })
  .superRefine((arrangement, context) => {
    const problem = findProblem(arrangement);
    if (problem) context.addIssue({ code: 'custom', path: ['tracks'], message: problem.message });
  });
