import type { Job } from '../../api/domain/jobs/job.js';
import { arrangeCover } from '../../audio/core/cover/arrange.js';
import type { CoverControls, CoverPlan, TakeRole } from '../../audio/core/cover/plan.js';
import type { MasterBus } from '../../audio/core/mastering/recipe.js';
import type { Arrangement } from '../../audio/core/mixer/arrangement.js';
import { MUSIC_KEYS } from '../../audio/core/mixer/project-options.js';
import { MODES } from '../../audio/core/music/key.js';
import type { MusicFacts } from '../../audio/core/music/music-facts.js';
import type { TuningReport } from '../../audio/core/voice/settings.js';

/** What the first run of a cover made, and every change of its controls starts from. */
export interface CoverBase {
  plan: CoverPlan;
  bus: MasterBus;
  /** In the singer's key. */
  backingId: string;
  /** For each take. */
  cleanIds: string[];
}

export interface CoverInput {
  music: MusicFacts;
  originalId: string | null;
  /** The lead first. */
  takes: { audioId: string; name: string; role: TakeRole; offsetSeconds: number | null }[];
  semitones: number;
  cleaning: number;
  controls: CoverControls;
  base?: CoverBase;
}

export interface CoverOutcome {
  base: CoverBase;
  /** For each take, cleaned and tuned. */
  voiceIds: string[];
  tuning: TuningReport[];
}

/** Its source is the backing track, as it was uploaded. */
export type CoverJob = Job<CoverInput, CoverOutcome>;

export const isCover = (job: Job): job is CoverJob => job.kind === 'COVER';

/** What the editor opens: a project that renders the same cover, with its mastering on the master bus. */
export function projectOfCover({ input, report }: CoverJob): {
  arrangement: Arrangement;
  bpm: number | null;
  musicKey: string | null;
} {
  const { plan, bus, backingId } = report!.base;
  return {
    arrangement: arrangeCover(plan, input.controls, { backing: backingId, voices: report!.voiceIds }, bus),
    bpm: plan.bpm,
    musicKey: plan.key && MUSIC_KEYS[12 * MODES.indexOf(plan.key.mode) + plan.key.tonic],
  };
}
