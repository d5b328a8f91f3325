export { Foundation1798156800000 } from './1798156800000-foundation.js';
