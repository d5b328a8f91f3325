// The one table of effects. It imports no processor, so the client can draw controls without loading the engine.
import { defaultsOf, type EffectDefinition, type SettingsOf } from './definition.js';
import { Compressor } from './compressor/definition.js';
import { DeEsser } from './de-esser/definition.js';
import { DePlosive } from './de-plosive/definition.js';
import { Delay } from './delay/definition.js';
import { DynamicEQ } from './dynamic-eq/definition.js';
import { EQ } from './eq/definition.js';
import { Gate } from './gate/definition.js';
import { Leveller } from './leveller/definition.js';
import { Limiter } from './limiter/definition.js';
import { Maximizer } from './maximizer/definition.js';
import { MultibandCompressor } from './multiband/definition.js';
import { PitchShift } from './pitch-shift/definition.js';
import { Reverb } from './reverb/definition.js';
import { Saturation } from './saturation/definition.js';
import { StereoWidth } from './stereo-width/definition.js';

export type { NumberParameter, Parameter } from './definition.js';
export { createEqBand, EQ_BAND_PARAMETERS, type EqBand, MAX_EQ_BANDS } from './eq/definition.js';

/** By their names in preset files, in the order that the browser offers them. */
const DEFINITIONS = {
  EQ,
  DynamicEQ,
  Compressor,
  MultibandCompressor,
  Gate,
  DeEsser,
  DePlosive,
  Leveller,
  PitchShift,
  Reverb,
  Delay,
  Saturation,
  StereoWidth,
  Limiter,
  Maximizer,
};

export const MAX_CHAIN_EFFECTS = 16;

export type EffectType = keyof typeof DEFINITIONS;
export const EFFECT_TYPES = Object.keys(DEFINITIONS) as EffectType[];

export type EffectSettings = { [Type in EffectType]: SettingsOf<(typeof DEFINITIONS)[Type]> };
export type ChainItem<Types extends EffectType = EffectType> = {
  [Type in Types]: { id: string; type: Type; enabled: boolean; settings: EffectSettings[Type] };
}[Types];

export const EFFECTS: { [Type in EffectType]: EffectDefinition<EffectSettings[Type]> } = DEFINITIONS;

export const EFFECT_PARAMETERS = Object.fromEntries(EFFECT_TYPES.map((type) => [type, EFFECTS[type].parameters])) as {
  [Type in EffectType]: (typeof DEFINITIONS)[Type]['parameters'];
};

export function defaultSettings<Type extends EffectType>(type: Type): EffectSettings[Type] {
  const { parameters, bands } = EFFECTS[type];
  const rows = bands && { bands: bands.initial.map((band) => ({ ...band })) };
  return { ...defaultsOf(parameters), ...rows } as EffectSettings[Type];
}

export function createChainItem<Type extends EffectType>(
  type: Type,
  id: string,
  settings: Partial<EffectSettings[Type]> = {},
): ChainItem<Type> {
  return { id, type, enabled: true, settings: { ...defaultSettings(type), ...settings } };
}
