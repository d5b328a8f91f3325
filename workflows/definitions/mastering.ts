import { proxyActivities } from '@temporalio/workflow';
import type { Activities } from '../activities/bind.js';
import { RENDER_OPTIONS, runJob } from './job.js';

const { renderAiMaster } = proxyActivities<Activities>(RENDER_OPTIONS);

export const aiMastering = (jobId: string): Promise<void> => runJob(jobId, () => renderAiMaster(jobId));
