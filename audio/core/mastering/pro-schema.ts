import { z } from 'zod';
import { numberIn } from '../number-schema.js';
import { mapProControls, PRO_MASTERING_CONTROLS, type ProControl, type ProMasteringSettings } from './pro.js';
import { DEFAULT_LOUDNESS_LUFS, MASTERING_CONTROLS } from './settings.js';

function control(name: ProControl): z.ZodDefault<z.ZodNumber> {
  const range = PRO_MASTERING_CONTROLS[name];
  return numberIn(range).default(range.default);
}

const { targetLufs } = MASTERING_CONTROLS;

export const proMasteringSchema: z.ZodType<ProMasteringSettings> = z.object({
  ...mapProControls(control),
  targetLufs: numberIn(targetLufs).nullable().default(DEFAULT_LOUDNESS_LUFS),
});
