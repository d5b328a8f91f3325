import { z } from 'zod';
import { PRO_MASTERING_CONTROLS, type ProMasteringSettings } from './pro.js';
import { DEFAULT_LOUDNESS_LUFS, MASTERING_CONTROLS } from './settings.js';

function control(name: keyof typeof PRO_MASTERING_CONTROLS): z.ZodDefault<z.ZodNumber> {
  const range = PRO_MASTERING_CONTROLS[name];
  return z.number().min(range.min).max(range.max).default(range.default);
}

const { targetLufs } = MASTERING_CONTROLS;

export const proMasteringSchema: z.ZodType<ProMasteringSettings> = z.object({
  lowDb: control('lowDb'),
  midDb: control('midDb'),
  highDb: control('highDb'),
  thresholdDb: control('thresholdDb'),
  ratio: control('ratio'),
  targetLufs: z.number().min(targetLufs.min).max(targetLufs.max).nullable().default(DEFAULT_LOUDNESS_LUFS),
});
