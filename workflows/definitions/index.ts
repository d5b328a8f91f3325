// The API starts these by name, and running workflows replay against them: never rename or reorder their steps.
export { aiMastering, mixRender, projectRender, proMastering } from './renders.js';
export { sweep } from './sweep.js';
export { aiMixing, mixingChain } from './automix.js';
