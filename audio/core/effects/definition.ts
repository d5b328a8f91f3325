// What an effect's `definition.ts` and `face.ts` are written with.
import type { LucideIcon } from 'lucide-react';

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

export const linear = (
  min: number,
  max: number,
  initial: number,
  step: number,
  unit: NumberParameter['unit'],
): NumberParameter => ({ kind: 'number', min, max, default: initial, step, unit, scale: 'linear' });
export const log = (...range: Parameters<typeof linear>): NumberParameter => ({ ...linear(...range), scale: 'log' });
export const share = (initial: number): NumberParameter => linear(0, 1, initial, 0.01, 'share');
export const choice = <const Choice extends string>(...choices: Choice[]): ChoiceParameter<Choice> => ({
  kind: 'choice',
  choices,
  default: choices[0],
});
export const toggle = (initial: boolean): SwitchParameter => ({ kind: 'switch', default: initial });

export type ParameterTable = Record<string, Parameter>;
export type Values<Table> = { [Name in keyof Table]: Table[Name] extends { default: infer Value } ? Value : never };

export const defaultsOf = <Table extends ParameterTable>(table: Table): Values<Table> =>
  Object.fromEntries(Object.entries(table).map(([name, parameter]) => [name, parameter.default])) as Values<Table>;

/** A list of like rows, which a preset file holds under `bands`. */
export interface BandList {
  parameters: ParameterTable;
  least: number;
  most: number;
  initial: object[];
}

/** All that is known of an effect without running it. The parameters' names are those of preset files. */
export interface EffectDefinition<Settings = never> {
  parameters: ParameterTable;
  bands?: BandList;
  /** CPU time as profiled, with the compressor as 1. */
  cost: number;
  /** How long it sounds after its input ends. */
  tailSeconds?: (settings: Settings) => number;
  /** Set where it turns the sound down by itself: it gets a meter, and a report counts it under this name. */
  reduction?: 'compression' | 'limiting' | 'gating';
  /** No silence is long enough for it to forget what came before, so its track never sleeps. */
  remembers?: boolean;
  /** It matters how a setting came to its value, so its track never sleeps while it is automated. */
  remembersChanges?: boolean;
  /** In a project, it can listen to another track. */
  takesSidechain?: boolean;
}

export type SettingsOf<Definition extends EffectDefinition> = Values<Definition['parameters']> &
  (Definition extends { bands: { parameters: infer Table } } ? { bands: Values<Table>[] } : unknown);

/** A tail lasts until the sound has fallen this far. */
export const TAIL_FALL_DB = 80;

export type Text = [ko: string, en: string];

/** How the browser shows an effect. The client finds every `face.ts` by its name; the engine loads none. */
export interface EffectFace {
  type: string;
  icon: LucideIcon;
  name: Text;
  about: Text;
  /** Parameter and choice names are shared by all effects, so list only those that no other effect has named. */
  parameters: Record<string, Text>;
  choices?: Record<string, Text>;
}
