import type { EffectType } from '../effects/parameters.js';
import type { PresetFile } from '../effects/schema.js';

/** Each has a sentence in the client. */
export type ReasonCode =
  | 'clamped'
  | 'unreadable'
  | 'noEquivalent'
  | 'notDownward'
  | 'parallelBranch'
  | 'chainFull'
  | 'bandDropped'
  | 'bandShape'
  | 'leftChannel'
  | 'ownAlgorithm'
  | 'ownKnee'
  | 'ratioEstimated'
  | 'autoRelease'
  | 'tempoSynced'
  | 'ignored'
  | 'fitted';

export type Reason = { code: ReasonCode } & Record<string, string | number>;

/** What became of one effect of the source. */
export interface ImportedEffect {
  source: string;
  type: EffectType | null;
  fidelity: 'exact' | 'approximated' | 'clamped' | 'skipped';
  reasons: Reason[];
}

/** A preset file, which also says where it came from and what was lost. */
export interface ImportedPreset extends PresetFile {
  source_app: string;
  effects: ImportedEffect[];
  /** Every curve or preset in the file, where it holds several. */
  choices: string[];
}
