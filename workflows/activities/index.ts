// Each takes the context first; `bindActivities` supplies it.
export { failJob as recordFailure, markCancelled as recordCancellation } from '../../api/domain/jobs/lifecycle.js';
export { runChores } from './chores.js';
export { prepareJob, recordPartFailure, workOnJob, workOnPart } from './attempt.js';
// The names that `definitions/released.ts` calls them by.
export {
  prepareJob as separate,
  workOnJob as mixSong,
  workOnJob as mixStems,
  workOnJob as renderAiMaster,
  workOnJob as renderMix,
  workOnJob as renderProject,
  workOnJob as renderProMaster,
} from './attempt.js';
