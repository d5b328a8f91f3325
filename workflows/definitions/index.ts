// The API starts these by name, and running workflows replay against them: never rename or reorder their steps.
export { aiMastering } from './mastering.js';
export { sweep } from './sweep.js';
