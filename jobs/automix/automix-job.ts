import type { Job } from '../../api/domain/jobs/job.js';
import type { Automix } from '../../audio/core/automix/automix.js';
import type { GenreChoice } from '../../audio/core/automix/genres.js';
import type { Role } from '../../audio/core/automix/roles.js';
import type { MasterReport } from '../../audio/core/mastering/report.js';
import type { SeparationMethod, StemCount, StemId } from '../../audio/core/separation/stems.js';
import type { Mastered } from '../common/masters.js';

/** The output formats that are a ZIP of stems. */
export const STEM_OUTPUTS: Record<string, StemCount | undefined> = {
  'stem-2': 2,
  'stem-4': 4,
  'stem-5': 5,
  'stem-detail': 9,
};

export interface SeparatedStem {
  id: StemId;
  audioId: string;
  isEstimated: boolean;
}

export interface SeparationReport {
  method: SeparationMethod;
  gainDb: number;
  /** Absent from the jobs of release 0.1.0, whose stems are at 44.1 kHz. */
  sampleRate?: number;
  /** Where in the song a passage begins. */
  startSeconds?: number;
  stems: SeparatedStem[];
}

export type AiMixingJob = Job<
  { genre: GenreChoice; stemBitDepth: 16 | 24; keepsSampleRate?: boolean },
  { separation: SeparationReport; mix?: Automix }
>;

export type MixingChainJob = Job<
  Mastered & {
    genre: GenreChoice;
    keepsBalance: boolean;
    stems: { audioId: string; name: string; role: Role | null }[];
  },
  { mix: Automix; master: MasterReport }
>;

export const isAiMixing = (job: Job): job is AiMixingJob => job.kind === 'AI_MIXING';
export const isMixingChain = (job: Job): job is MixingChainJob => job.kind === 'MIXING_CHAIN';
export const isAutomix = (job: Job): job is AiMixingJob | MixingChainJob => isAiMixing(job) || isMixingChain(job);
