import type { JobKind } from '../api/domain/plans/job-kinds.js';
import { aiMastering } from './ai-mastering/job.js';
import { aiMixing } from './ai-mixing/job.js';
import { album } from './album/job.js';
import type { JobModule } from './common/job-run.js';
import { cover } from './cover/job.js';
import { mixingChain } from './mixing-chain/job.js';
import { proMastering } from './pro-mastering/job.js';
import { proMixing } from './pro-mixing/job.js';
import { projectMix } from './project-mix/job.js';
import { render } from './render/job.js';
import { separationPassage } from './separation-passage/job.js';
import { transpose } from './transpose/job.js';
import { vocal } from './vocal/job.js';

export const JOB_MODULES: Record<JobKind, JobModule> = {
  AI_MASTERING: aiMastering,
  PRO_MASTERING: proMastering,
  PRO_MIXING: proMixing,
  AI_MIXING: aiMixing,
  SEPARATION_PASSAGE: separationPassage,
  MIXING_CHAIN: mixingChain,
  PROJECT_MIX: projectMix,
  ALBUM: album,
  COVER: cover,
  TRANSPOSE: transpose,
  VOCAL: vocal,
  RENDER: render,
};
