// Builds the parts whose sources changed: `node scripts/build.js [part...]`.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

process.chdir(path.join(import.meta.dirname, '..'));

const filesIn = (...folders) =>
  folders
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
    .filter((file) => /\.\w+$/.test(file) && !/\.test\.tsx?$|[\\/]testing[\\/]/.test(file))
    .sort();
async function tool(name, ...args) {
  const [status] = await once(spawn(`node_modules/.bin/${name}`, args, { stdio: ['ignore', 2, 2] }), 'exit');
  if (status !== 0) throw new Error(`${name} failed.`);
}
/** The server sends these in place of the files, so that it compresses none for each visitor. */
function precompress(folder) {
  for (const file of filesIn(`${folder}/assets`).filter((f) => /\.(js|css|wasm)$/.test(f)))
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
const SERVER_FOLDERS = ['api', 'audio', 'cli', 'jobs', 'workflows'];

const parts = {
  kernels: {
    output: 'dist/kernels.wasm',
    sources: () => filesIn('audio/core').filter((f) => /assembly/.test(f)),
    build: (sources) => tool('asc', ...sources, '--config', 'audio/core/kernels/asconfig.json'),
  },
  server: {
    output: 'dist/cli',
    // An effect's face is the client's.
    sources: () =>
      [...filesIn(...SERVER_FOLDERS), 'ormconfig.ts'].filter(
        (f) => /\.ts$/.test(f) && !/assembly|\/faces?\.ts$/.test(f),
      ),
    async build(entryPoints) {
      const { build } = await import('esbuild');
      for (const folder of SERVER_FOLDERS) rmSync(`dist/${folder}`, { recursive: true, force: true });
      // File by file, so that `new URL('./x.js', import.meta.url)` means the same in source and in dist.
      await build({ entryPoints, outdir: 'dist', outbase: '.', format: 'esm', platform: 'node', target: 'node20' });
    },
  },
  workflows: {
    output: 'dist/workflow-bundle.js',
    sources: () => filesIn('workflows/definitions'),
    async build() {
      const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
      const workflowsPath = path.resolve('workflows/definitions/index.ts');
      const { code } = await bundleWorkflowCode({ workflowsPath, logger: new DefaultLogger('ERROR') });
      writeFileSync(this.output, code);
    },
  },
  types: {
    output: 'client/generated',
    sources: () => [...filesIn('client').filter((f) => !f.includes('generated')), 'schema.graphql', 'codegen.yml'],
    build: () => tool('graphql-codegen', '--config', 'codegen.yml', '--errors-only'),
  },
  explorer: {
    output: 'dist/explorer',
    sources: () => [...filesIn('client/explorer'), 'client/api/credentials.ts'],
    build: () =>
      tool('vite', 'build', 'client/explorer', '--logLevel', 'warn').then(() => precompress('dist/explorer')),
  },
  client: {
    output: 'dist/client',
    after: ['kernels', 'types'],
    sources: () => [...filesIn('client', 'audio/core'), 'dist/kernels.wasm', 'vite.config.ts'],
    build: () => tool('vite', 'build', '--logLevel', 'warn').then(() => precompress('dist/client')),
  },
};

async function buildIfChanged(name) {
  const part = parts[name];
  const sources = part.sources().filter(existsSync);
  const hash = createHash('sha256');
  for (const file of [...sources, 'package.json', 'scripts/build.js']) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = `.cache/built-${name}`;
  if (existsSync(part.output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(`Building ${name}…`);
  rmSync(stamp, { force: true });
  await part.build(sources);
  writeFileSync(stamp, digest);
}

mkdirSync('dist', { recursive: true });
mkdirSync('.cache', { recursive: true });
const builds = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  const needed = (parts[name].after ?? []).map((other) => builds[other]);
  builds[name] = Promise.all(needed).then(() => buildIfChanged(name));
}
await Promise.all(Object.values(builds));
