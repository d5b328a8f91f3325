import { z } from 'zod';

/** A number within a control's range. */
export const numberIn = ({ min, max }: { min: number; max: number }): z.ZodNumber => z.number().min(min).max(max);
