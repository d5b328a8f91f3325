// The one table of effects. It imports nothing, so the client can draw controls without loading the engine.

export interface NumberParameter {
  kind: 'number';
  min: number;
  max: number;
  default: number;
  step: number;
  /** `share` runs from 0 and is shown as a percentage. */
  unit: 'Hz' | 'dB' | 'ms' | 's' | 'ratio' | 'share' | 'percent' | 'none';
  scale: 'linear' | 'log';
}
export interface ChoiceParameter<Choice extends string = string> {
  kind: 'choice';
  choices: readonly Choice[];
  default: Choice;
}
export interface SwitchParameter {
  kind: 'switch';
  default: boolean;
}
export type Parameter = NumberParameter | ChoiceParameter | SwitchParameter;

const linear = (
  min: number,
  max: number,
  initial: number,
  step: number,
  unit: NumberParameter['unit'],
): NumberParameter => ({ kind: 'number', min, max, default: initial, step, unit, scale: 'linear' });
const log = (...range: Parameters<typeof linear>): NumberParameter => ({ ...linear(...range), scale: 'log' });
const share = (initial: number): NumberParameter => linear(0, 1, initial, 0.01, 'share');
const choice = <const Choice extends string>(...choices: Choice[]): ChoiceParameter<Choice> => ({
  kind: 'choice',
  choices,
  default: choices[0],
});
const toggle = (initial: boolean): SwitchParameter => ({ kind: 'switch', default: initial });

export const EQ_BAND_PARAMETERS = {
  type: choice('peaking', 'lowshelf', 'highshelf', 'highpass', 'lowpass'),
  freq: log(20, 20_000, 1000, 1, 'Hz'),
  gain: linear(-12, 12, 0, 0.1, 'dB'),
  q: log(0.1, 10, 1, 0.01, 'none'),
};

/** The names are those of preset files. An EQ also has `bands`. */
export const EFFECT_PARAMETERS = {
  EQ: { outputGain: linear(-24, 24, 0, 0.1, 'dB') },
  Compressor: {
    threshold: linear(-60, 0, -20, 0.5, 'dB'),
    ratio: log(1, 20, 4, 0.1, 'ratio'),
    attack: log(0.1, 100, 5, 0.1, 'ms'),
    release: log(10, 1000, 50, 1, 'ms'),
    knee: linear(0, 10, 2, 0.1, 'dB'),
    makeupGain: linear(-24, 24, 0, 0.1, 'dB'),
  },
  Reverb: {
    type: choice('room', 'hall', 'plate'),
    mix: share(0.2),
    decay: log(0.1, 10, 1.5, 0.1, 's'),
    roomSize: share(0.5),
    damping: share(0.5),
  },
  Delay: { time: linear(0, 2000, 500, 1, 'ms'), feedback: share(0.3), mix: share(0.25) },
  Saturation: { drive: linear(0, 100, 30, 1, 'percent'), tone: share(0.5), mix: share(0.5) },
  StereoWidth: { width: linear(0, 2, 1, 0.01, 'share'), monoBass: toggle(true) },
  Limiter: {
    threshold: linear(-20, 0, -3, 0.1, 'dB'),
    ceiling: linear(-10, 0, -0.1, 0.1, 'dB'),
    release: log(10, 1000, 50, 1, 'ms'),
  },
};

export const MAX_CHAIN_EFFECTS = 16;
export const MAX_EQ_BANDS = 16;
const DEFAULT_BANDS_HZ = [100, 500, 1000, 5000, 10_000];

export type EffectType = keyof typeof EFFECT_PARAMETERS;
export const EFFECT_TYPES = Object.keys(EFFECT_PARAMETERS) as EffectType[];

type Values<Table> = { [Name in keyof Table]: Table[Name] extends { default: infer Value } ? Value : never };
export type EqBand = Values<typeof EQ_BAND_PARAMETERS>;
export type EffectSettings = {
  [Type in EffectType]: Values<(typeof EFFECT_PARAMETERS)[Type]> & (Type extends 'EQ' ? { bands: EqBand[] } : unknown);
};
export type ChainItem<Types extends EffectType = EffectType> = {
  [Type in Types]: { id: string; type: Type; enabled: boolean; settings: EffectSettings[Type] };
}[Types];

const defaultsOf = <Table extends Record<string, Parameter>>(table: Table): Values<Table> =>
  Object.fromEntries(Object.entries(table).map(([name, parameter]) => [name, parameter.default])) as Values<Table>;

export const createEqBand = (band: Partial<EqBand> = {}): EqBand => ({ ...defaultsOf(EQ_BAND_PARAMETERS), ...band });

export function defaultSettings<Type extends EffectType>(type: Type): EffectSettings[Type] {
  const bands = type === 'EQ' ? { bands: DEFAULT_BANDS_HZ.map((freq) => createEqBand({ freq })) } : {};
  return { ...defaultsOf(EFFECT_PARAMETERS[type]), ...bands } as EffectSettings[Type];
}

export function createChainItem<Type extends EffectType>(
  type: Type,
  id: string,
  settings: Partial<EffectSettings[Type]> = {},
): ChainItem<Type> {
  return { id, type, enabled: true, settings: { ...defaultSettings(type), ...settings } };
}
