import { proxyActivities } from '@temporalio/workflow';
import type { Activities } from '../activities/bind.js';

// The next run is the retry.
const { runChores } = proxyActivities<Activities>({
  startToCloseTimeout: '30 minutes',
  heartbeatTimeout: '10s',
  retry: { maximumAttempts: 1 },
});

export const sweep = (): Promise<void> => runChores();
