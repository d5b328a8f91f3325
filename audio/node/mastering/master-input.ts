import type { FormatId } from '../../core/formats.js';
import type { MasteringEngineVersion } from '../../core/mastering/engine.js';
import type { MasteringGenreId } from '../../core/mastering/genres.js';
import type { MasteringSettings } from '../../core/mastering/settings.js';

export interface MasterSource {
  path: string;
  profilePath?: string;
}

export interface InstrumentalOrder extends MasterSource {
  outputPath: string;
  peaksPath?: string;
  /** It was rendered with the song, so its timing and level need no fitting. */
  isAligned?: boolean;
}

export interface MasterInput {
  /** 1, if left out. */
  engineVersion?: MasteringEngineVersion;
  /** The same mix without its vocals, to be given the same treatment. Engine version 1 has none. */
  instrumental?: InstrumentalOrder;
  song: MasterSource;
  goal: { reference: MasterSource } | { genre: MasteringGenreId };
  settings: MasteringSettings;
  formatId: FormatId;
  outputPath: string;
  peaksPath?: string;
  /** Leaves previews beside the output, for `onPreview` to take. */
  hasPreview?: boolean;
  /** Puts a `recipe` in the report, for `fitMasterBus`. Engine version 1 has none. */
  keepsRecipe?: boolean;
  /** Reaches the loudness even where that costs more than a master is usually allowed. The report says what it cost. */
  insistsOnLoudness?: boolean;
  /** For files that have not been inspected before. */
  maxDurationSeconds?: number;
}
