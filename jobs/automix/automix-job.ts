import type { Job } from '../../api/domain/jobs/job.js';
import type { Automix } from '../../audio/core/automix/automix.js';
import type { GenreChoice } from '../../audio/core/automix/genres.js';
import type { Role } from '../../audio/core/automix/roles.js';
import type { BalanceChoice } from '../../audio/core/automix/session/choices.js';
import type { SessionMix } from '../../audio/core/automix/session/mix-session.js';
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

/** In the input of every automatic mix since release 0.1.0. Another format keeps it, and a revision takes the current one. */
interface Mixed {
  mixVersion?: 2;
}

/** What the user chose beside the genre. */
export interface SessionChoices {
  balance: BalanceChoice;
  targetLufs: number | null;
  vocalLevelDb: number;
}

export type AiMixingJob = Job<
  Mixed & { genre: GenreChoice; stemBitDepth: 16 | 24; keepsSampleRate?: boolean },
  { separation: SeparationReport; mix?: Automix }
>;

export type MixingChainJob = Job<
  Mastered &
    Mixed &
    Partial<SessionChoices> & {
      genre: GenreChoice;
      /** Counts only where there is no `balance`. */
      keepsBalance?: boolean;
      hasInstrumental?: boolean;
      stems: { audioId: string; name: string; role: Role | null }[];
    },
  { mix: Automix | SessionMix; master: MasterReport; unmasteredId?: string; instrumentalOutputId?: string }
>;

export const isAiMixing = (job: Job): job is AiMixingJob => job.kind === 'AI_MIXING';
export const isMixingChain = (job: Job): job is MixingChainJob => job.kind === 'MIXING_CHAIN';
export const isAutomix = (job: Job): job is AiMixingJob | MixingChainJob => isAiMixing(job) || isMixingChain(job);

export const choicesOf = ({
  balance,
  keepsBalance,
  targetLufs,
  vocalLevelDb,
}: Partial<MixingChainJob['input']>): SessionChoices => ({
  balance: balance ?? (keepsBalance ? 'keep' : 'rebuild'),
  targetLufs: targetLufs ?? null,
  vocalLevelDb: vocalLevelDb ?? 0,
});
