/** Something that credits buy. */
interface Price {
  credits: number;
  about: string;
}

export interface JobKindInfo {
  about: string;
  /** A caller has places in each lane, so that their separations do not keep their masters from starting. */
  lane: 'quick' | 'slow';
  /** For a job in parts, and for the kinds that were released with a workflow of their own. The others run their lane's. */
  workflow?: string;
  /** A step on the way to something else, which the history lists only if asked for its kind. */
  isUnlisted?: boolean;
  /** The one under the kind's own name is its usual price. A kind with none is free. */
  prices?: Record<string, Price>;
}

/** A row for each folder of `jobs/`. The GraphQL enums and the price list are made from it. */
const KINDS = {
  AI_MASTERING: {
    about: 'From `startAiMastering`.',
    lane: 'quick',
    workflow: 'aiMastering',
    prices: { AI_MASTERING: { credits: 1, about: 'A master to a reference or a genre.' } },
  },
  PRO_MASTERING: {
    about: 'From `startProMastering`.',
    lane: 'quick',
    workflow: 'proMastering',
    prices: { PRO_MASTERING: { credits: 3, about: 'A master with settings of your own.' } },
  },
  PRO_MIXING: { about: 'From `startMixRender`.', lane: 'quick', workflow: 'mixRender' },
  AI_MIXING: {
    about: 'From `startAiMixing`, as a mix or as stems.',
    lane: 'slow',
    workflow: 'aiMixing',
    prices: {
      AI_MIXING: { credits: 1, about: 'A song separated and mixed again.' },
      STEM_SEPARATION: { credits: 3, about: 'A song delivered as a ZIP of stems. Free where no model separates it.' },
    },
  },
  SEPARATION_PASSAGE: { about: 'From `startSeparationPassage`.', lane: 'slow', isUnlisted: true },
  MIXING_CHAIN: {
    about: 'From `startMixingChain`.',
    lane: 'quick',
    workflow: 'mixingChain',
    prices: { MIXING_CHAIN: { credits: 5, about: 'Stems mixed and mastered.' } },
  },
  PROJECT_MIX: { about: 'From `startProjectMix`.', lane: 'quick', isUnlisted: true },
  ALBUM: { about: 'From `startAlbum`. Each song costs what AI Mastering does.', lane: 'quick', workflow: 'jobInParts' },
  COVER: {
    about: 'From `startCover`.',
    lane: 'quick',
    prices: { COVER: { credits: 3, about: 'A vocal cleaned, tuned, mixed over a backing track and mastered.' } },
  },
  TRANSPOSE: { about: 'From `startTranspose`.', lane: 'quick' },
  VOCAL: { about: 'From `startVocalTreatment`.', lane: 'quick' },
  RENDER: { about: 'From `startRender`.', lane: 'quick', workflow: 'projectRender' },
} satisfies Record<string, JobKindInfo>;

export type JobKind = keyof typeof KINDS;
export const JOB_KINDS: Record<JobKind, JobKindInfo> = KINDS;

type ToolsOf<Kind> = Kind extends { prices: infer Prices } ? keyof Prices : never;
export type ToolId = ToolsOf<(typeof KINDS)[JobKind]>;
export const TOOL_PRICES: Record<ToolId, Price> = Object.assign(
  {},
  ...Object.values(JOB_KINDS).map(({ prices }) => prices),
);
