import { MultibandCompressor } from '../effects/multiband/definition.js';
import { type ChainItem, createChainItem, EFFECT_PARAMETERS, type EqBand } from '../effects/parameters.js';
import type { LimiterSettings } from '../limiter.js';
import { clamp } from '../statistics.js';
import { DEFAULT_LOUDNESS_LUFS, MASTERING_CONTROLS } from './settings.js';

const EQ_CONTROL = { min: -6, max: 6, step: 0.5, default: 0 } as const;
/** At 0 dB the band is left alone. */
const BAND_CONTROL = { min: -48, max: 0, step: 1, default: 0 } as const;

export const PRO_MASTERING_CONTROLS = {
  lowDb: EQ_CONTROL,
  midDb: EQ_CONTROL,
  highDb: EQ_CONTROL,
  lowThresholdDb: BAND_CONTROL,
  midThresholdDb: BAND_CONTROL,
  highThresholdDb: BAND_CONTROL,
  multibandRatio: { min: 1, max: 6, step: 0.5, default: 2 },
  width: { min: 0, max: 2, step: 0.05, default: 1 },
  thresholdDb: { min: -24, max: 0, step: 1, default: -12 },
  ratio: { min: 1, max: 10, step: 0.5, default: 4 },
} as const;

export type ProControl = keyof typeof PRO_MASTERING_CONTROLS;

/** A value for each control. */
export const mapProControls = <Value>(valueOf: (name: ProControl) => Value): Record<ProControl, Value> =>
  Object.fromEntries(
    (Object.keys(PRO_MASTERING_CONTROLS) as ProControl[]).map((name) => [name, valueOf(name)]),
  ) as Record<ProControl, Value>;

/** A genre preset is its row of `MASTERING_GENRES`, spread over these. */
export interface ProMasteringSettings extends Record<ProControl, number> {
  /** Null keeps the song's own loudness. */
  targetLufs: number | null;
}

/** Settings that were stored before a control existed are read over these. */
export const DEFAULT_PRO_MASTERING: ProMasteringSettings = {
  ...mapProControls<number>((name) => PRO_MASTERING_CONTROLS[name].default),
  targetLufs: DEFAULT_LOUDNESS_LUFS,
};

export const PRO_CEILING_DBTP = MASTERING_CONTROLS.ceilingDbtp.default;

/** What depends on the whole song. The `proMasterPlan` task works it out as the job will. */
export interface ProMasteringPlan {
  limiter: LimiterSettings;
  /** Over 0, the maximiser takes the limiter's place, with the same settings and this much clipping. */
  clipping?: number;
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

const within = ({ min, max }: { min: number; max: number }, value: number): number => clamp(value, min, max);

function multibandOf(settings: ProMasteringSettings): ChainItem<'MultibandCompressor'> {
  const thresholdsDb = [settings.lowThresholdDb, settings.midThresholdDb, settings.highThresholdDb];
  const bands = thresholdsDb.map((threshold, index) => ({
    ...MultibandCompressor.bands.initial[index],
    threshold,
    ratio: threshold < 0 ? settings.multibandRatio : 1,
  }));
  return {
    ...createChainItem('MultibandCompressor', 'multiband', { bands }),
    enabled: bands.some(({ ratio }) => ratio > 1),
  };
}

/** The part before any make-up gain. */
export function proToneChain(
  settings: ProMasteringSettings,
  removesDcOffset: boolean,
): [ChainItem<'EQ'>, ChainItem<'MultibandCompressor'>, ChainItem<'StereoWidth'>, ChainItem<'Compressor'>] {
  const q = Math.SQRT1_2;
  const bands: EqBand[] = [
    { type: 'lowshelf', freq: 100, gain: settings.lowDb, q },
    { type: 'peaking', freq: 1000, gain: settings.midDb, q },
    { type: 'highshelf', freq: 8000, gain: settings.highDb, q },
  ];
  if (removesDcOffset) bands.push({ type: 'highpass', freq: 20, gain: 0, q });
  // Slow enough to let drums through, as on a mix bus.
  const compressor = { threshold: settings.thresholdDb, ratio: settings.ratio, attack: 20, release: 150, knee: 6 };
  return [
    createChainItem('EQ', 'eq', { bands }),
    multibandOf(settings),
    {
      ...createChainItem('StereoWidth', 'width', { width: settings.width, monoBass: false }),
      enabled: settings.width !== 1,
    },
    createChainItem('Compressor', 'compressor', compressor),
  ];
}

/** PRO Mastering as an ordinary chain, with the ids `eq`, `multiband`, `width`, `compressor` and `limiter`. */
export function proMasteringChain(
  settings: ProMasteringSettings,
  { limiter, clipping, removesDcOffset }: ProMasteringPlan = UNPLANNED,
): ChainItem[] {
  const [eq, multiband, width, compressor] = proToneChain(settings, removesDcOffset);
  const { inputGainDb, ceilingDbtp: ceiling, releaseMs: release } = limiter;
  const endingIn = (makeupGain: number, last: ChainItem): ChainItem[] => [
    eq,
    multiband,
    width,
    { ...compressor, settings: { ...compressor.settings, makeupGain } },
    last,
  ];
  // A very quiet song needs more gain than one control has.
  if (clipping) {
    const gain = within(EFFECT_PARAMETERS.Maximizer.gain, inputGainDb);
    const makeupGain = within(EFFECT_PARAMETERS.Compressor.makeupGain, inputGainDb - gain);
    return endingIn(makeupGain, createChainItem('Maximizer', 'limiter', { gain, ceiling, clipping, release }));
  }
  const makeupGain = within(EFFECT_PARAMETERS.Compressor.makeupGain, inputGainDb);
  const threshold = within(EFFECT_PARAMETERS.Limiter.threshold, ceiling - (inputGainDb - makeupGain));
  return endingIn(makeupGain, createChainItem('Limiter', 'limiter', { threshold, ceiling, release }));
}
