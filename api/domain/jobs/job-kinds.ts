import type { ToolId } from '../plans/plans.js';

export interface JobKindInfo {
  /** The name under which `workflows/definitions` exports its workflow. */
  workflow: string;
  /** What it is charged as; free where there is none. */
  tool?: ToolId;
  /** A user has places in each lane, so that their separations do not keep their masters from starting. */
  lane: 'quick' | 'slow';
}

const KINDS = {
  AI_MASTERING: { workflow: 'aiMastering', tool: 'AI_MASTERING', lane: 'quick' },
  PRO_MASTERING: { workflow: 'proMastering', tool: 'PRO_MASTERING', lane: 'quick' },
  PRO_MIXING: { workflow: 'mixRender', lane: 'quick' },
  AI_MIXING: { workflow: 'aiMixing', tool: 'AI_MIXING', lane: 'slow' },
  MIXING_CHAIN: { workflow: 'mixingChain', tool: 'MIXING_CHAIN', lane: 'quick' },
  RENDER: { workflow: 'projectRender', lane: 'quick' },
} satisfies Record<string, JobKindInfo>;

export type JobKind = keyof typeof KINDS;
export const JOB_KINDS: Record<JobKind, JobKindInfo> = KINDS;
