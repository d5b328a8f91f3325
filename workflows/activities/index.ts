// Each takes the context first; `bindActivities` supplies it.
export { failJob as recordFailure, markCancelled as recordCancellation } from '../../api/domain/jobs/lifecycle.js';
export { runChores } from './chores.js';
export { renderAiMaster, renderProMaster } from './mastering.js';
export { renderMix, renderProject } from './renders.js';
export { mixSong, mixStems } from './automix.js';
export { separate } from './separation.js';
