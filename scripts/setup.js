// Installs dependencies when they are missing or behind the lock file, then builds. Needs nothing but Node.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

process.chdir(path.join(import.meta.dirname, '..'));

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const locked = readJson('package-lock.json').packages;
const { dependencies, optionalDependencies, devDependencies } = locked[''];
// npm writes this record last, so an interrupted install has none.
const installed = existsSync('node_modules/.package-lock.json')
  ? readJson('node_modules/.package-lock.json').packages
  : {};
const isBehind = Object.keys({ ...dependencies, ...optionalDependencies, ...devDependencies }).some(
  (name) => installed[`node_modules/${name}`]?.version !== locked[`node_modules/${name}`].version,
);

if (isBehind) {
  console.error('Installing packages…');
  // Every binary that we need ships inside its package, so no install script has to run.
  execSync('npm ci --include=dev --ignore-scripts --loglevel=error', { stdio: ['ignore', 2, 2] });
}
await import('./build.js');
