import { z } from 'zod';
import { SONG_CONTROLS } from './album.js';

const within = ({ min, max }: { min: number; max: number }): z.ZodNumber => z.number().min(min).max(max);
const orZero = (schema: z.ZodNumber): z.ZodType<number, number | null | undefined> =>
  schema.nullish().transform((value) => value ?? 0);
const orNull = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> =>
  schema.nullish().transform((value) => value ?? null);

/** What can be chosen of a song's sound, as the API and an album file name it. */
export const SONG_CHOICES = {
  offsetLu: orNull(within(SONG_CONTROLS.offsetLu)),
  startSeconds: orZero(z.number().min(0)),
  endSeconds: orNull(z.number().positive()),
  fadeInSeconds: orZero(within(SONG_CONTROLS.fadeSeconds)),
  fadeOutSeconds: orZero(within(SONG_CONTROLS.fadeSeconds)),
  gapSeconds: orZero(within(SONG_CONTROLS.gapSeconds)),
  runsIntoNext: orNull(z.boolean()),
};
