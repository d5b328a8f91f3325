import { z } from 'zod';
import { numberIn } from '../number-schema.js';
import { SONG_CONTROLS } from './album.js';

const orZero = (schema: z.ZodNumber): z.ZodType<number, number | null | undefined> =>
  schema.nullish().transform((value) => value ?? 0);
const orNull = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> =>
  schema.nullish().transform((value) => value ?? null);

/** What can be chosen of a song's sound, as the API and an album file name it. */
export const SONG_CHOICES = {
  offsetLu: orNull(numberIn(SONG_CONTROLS.offsetLu)),
  startSeconds: orZero(z.number().min(0)),
  endSeconds: orNull(z.number().positive()),
  fadeInSeconds: orZero(numberIn(SONG_CONTROLS.fadeSeconds)),
  fadeOutSeconds: orZero(numberIn(SONG_CONTROLS.fadeSeconds)),
  gapSeconds: orZero(numberIn(SONG_CONTROLS.gapSeconds)),
  runsIntoNext: orNull(z.boolean()),
};
