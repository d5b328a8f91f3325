export { Session } from './accounts/session.js';
export { User } from './accounts/user.js';
export { Audio } from './audio/audio.js';
export { CreditEntry } from './credits/credit-entry.js';
export { CreditGrant } from './credits/credit-grant.js';
export { Job } from './jobs/job.js';
