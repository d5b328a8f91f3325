import { type ChainItem, createChainItem, EFFECT_PARAMETERS, type EqBand } from '../effects/parameters.js';
import type { LimiterSettings } from '../limiter.js';
import type { GenreEq } from './genres.js';
import { DEFAULT_LOUDNESS_LUFS, MASTERING_CONTROLS } from './settings.js';

const EQ_CONTROL = { min: -6, max: 6, step: 0.5, default: 0 } as const;

export const PRO_MASTERING_CONTROLS = {
  lowDb: EQ_CONTROL,
  midDb: EQ_CONTROL,
  highDb: EQ_CONTROL,
  thresholdDb: { min: -24, max: 0, step: 1, default: -12 },
  ratio: { min: 1, max: 10, step: 0.5, default: 4 },
} as const;

/** A genre preset is its row of `MASTERING_GENRES`, spread over these. */
export interface ProMasteringSettings extends GenreEq {
  thresholdDb: number;
  ratio: number;
  /** Null keeps the song's own loudness. */
  targetLufs: number | null;
}

export const DEFAULT_PRO_MASTERING: ProMasteringSettings = {
  lowDb: EQ_CONTROL.default,
  midDb: EQ_CONTROL.default,
  highDb: EQ_CONTROL.default,
  thresholdDb: PRO_MASTERING_CONTROLS.thresholdDb.default,
  ratio: PRO_MASTERING_CONTROLS.ratio.default,
  targetLufs: DEFAULT_LOUDNESS_LUFS,
};

export const PRO_CEILING_DBTP = MASTERING_CONTROLS.ceilingDbtp.default;

/** What depends on the whole song. The `proMasterPlan` task works it out as the job will. */
export interface ProMasteringPlan {
  limiter: LimiterSettings;
  removesDcOffset: boolean;
}

const UNPLANNED: ProMasteringPlan = {
  limiter: { inputGainDb: 0, ceilingDbtp: PRO_CEILING_DBTP, releaseMs: 120 },
  removesDcOffset: false,
};

/** A stand-in until the plan arrives, from the song's loudness alone. It is off by what the EQ and compressor change. */
export function estimateProPlan({ targetLufs }: ProMasteringSettings, songLufs: number): ProMasteringPlan {
  return { ...UNPLANNED, limiter: { ...UNPLANNED.limiter, inputGainDb: (targetLufs ?? songLufs) - songLufs } };
}

const within = ({ min, max }: { min: number; max: number }, value: number): number =>
  Math.min(max, Math.max(min, value));

/** The part before any make-up gain. */
export function proToneChain(
  settings: ProMasteringSettings,
  removesDcOffset: boolean,
): [ChainItem<'EQ'>, ChainItem<'Compressor'>] {
  const q = Math.SQRT1_2;
  const bands: EqBand[] = [
    { type: 'lowshelf', freq: 100, gain: settings.lowDb, q },
    { type: 'peaking', freq: 1000, gain: settings.midDb, q },
    { type: 'highshelf', freq: 8000, gain: settings.highDb, q },
  ];
  if (removesDcOffset) bands.push({ type: 'highpass', freq: 20, gain: 0, q });
  // Slow enough to let drums through, as on a mix bus.
  const compressor = { threshold: settings.thresholdDb, ratio: settings.ratio, attack: 20, release: 150, knee: 6 };
  return [createChainItem('EQ', 'eq', { bands }), createChainItem('Compressor', 'compressor', compressor)];
}

/** PRO Mastering as an ordinary chain, with the ids `eq`, `compressor` and `limiter`. */
export function proMasteringChain(
  settings: ProMasteringSettings,
  { limiter, removesDcOffset }: ProMasteringPlan = UNPLANNED,
): ChainItem[] {
  const [eq, compressor] = proToneChain(settings, removesDcOffset);
  // A very quiet song needs more gain than one control has.
  const makeupGain = within(EFFECT_PARAMETERS.Compressor.makeupGain, limiter.inputGainDb);
  const threshold = within(
    EFFECT_PARAMETERS.Limiter.threshold,
    limiter.ceilingDbtp - (limiter.inputGainDb - makeupGain),
  );
  return [
    eq,
    { ...compressor, settings: { ...compressor.settings, makeupGain } },
    createChainItem('Limiter', 'limiter', { threshold, ceiling: limiter.ceilingDbtp, release: limiter.releaseMs }),
  ];
}
