import { z } from 'zod';
import { GENRE_CHOICES } from '../../audio/core/automix/genres.js';
import { MAX_CHAIN_STEMS, ROLE_IDS } from '../../audio/core/automix/roles.js';
import { BALANCE_CHOICES, VOCAL_LEVEL_DB } from '../../audio/core/automix/session/choices.js';
import { MASTERING_CONTROLS } from '../../audio/core/mastering/settings.js';
import { numberIn } from '../../audio/core/number-schema.js';

export const GENRE_CHOICE = z.object({ genre: z.enum(GENRE_CHOICES), idempotencyKey: z.string().nullish() });

export const SESSION_CHOICES = GENRE_CHOICE.extend({
  balance: z.enum(BALANCE_CHOICES).nullish(),
  targetLufs: numberIn(MASTERING_CONTROLS.targetLufs).nullish(),
  vocalLevelDb: numberIn(VOCAL_LEVEL_DB).nullish(),
});

export const STEMS = z
  .array(z.object({ audioId: z.string().toLowerCase(), role: z.enum(ROLE_IDS).nullish() }))
  .max(MAX_CHAIN_STEMS)
  .refine((stems) => new Set(stems.map(({ audioId }) => audioId)).size === stems.length, 'A stem is given twice');
