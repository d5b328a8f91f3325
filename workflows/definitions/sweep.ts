import { proxyLocalActivities } from '@temporalio/workflow';
import type { Activities } from '../activities/bind.js';

// Local, so that renewals and expiries neither wait for a job's place nor take one. The next run is the retry.
const { runChores } = proxyLocalActivities<Activities>({
  startToCloseTimeout: '30 minutes',
  retry: { maximumAttempts: 1 },
});

export const sweep = (): Promise<void> => runChores();
