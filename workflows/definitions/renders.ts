import { proxyActivities } from '@temporalio/workflow';
import type { Activities } from '../activities/bind.js';
import { RENDER_OPTIONS, runJob } from './job.js';

const { renderAiMaster, renderProMaster, renderMix, renderProject } = proxyActivities<Activities>(RENDER_OPTIONS);

export const aiMastering = (jobId: string): Promise<void> => runJob(jobId, () => renderAiMaster(jobId));
export const proMastering = (jobId: string): Promise<void> => runJob(jobId, () => renderProMaster(jobId));
export const mixRender = (jobId: string): Promise<void> => runJob(jobId, () => renderMix(jobId));
export const projectRender = (jobId: string): Promise<void> => runJob(jobId, () => renderProject(jobId));
