// The API starts these by name, and running workflows replay against them: never rename or reorder their steps.
export { jobInParts, quickJob, slowJob } from './job.js';
export * from './released.js';
export { sweep } from './sweep.js';
