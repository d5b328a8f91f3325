import path from 'node:path';

const twoUp = path.join(import.meta.dirname, '../..');

/** The built package, whether this code runs from source (tests, benchmarks) or from there. */
export const DIST_DIR = path.basename(twoUp) === 'dist' ? twoUp : path.join(twoUp, 'dist');
