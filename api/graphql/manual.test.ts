import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { callerLimitsOf, REQUEST_LIMITS } from '../domain/limits.js';
import { readSettings } from '../domain/settings.js';
import { measure, noise } from '../testing/audio.js';
import { openStudio } from '../testing/studio.js';

const manual = readFileSync('docs/api.md', 'utf8');
const studio = await openStudio({ worker: true });

test('the manual states every limit as the code has it', () => {
  const rows = [...manual.matchAll(/^\| `(\w+)` +\| ([\d,]+) /gm)];
  const stated = Object.fromEntries(rows.map(([, name, most]) => [name, Number(most.replaceAll(',', ''))]));
  expect(stated).toEqual({ ...REQUEST_LIMITS, ...callerLimitsOf(readSettings({})) });
});

test("the manual's examples master a song", async () => {
  const user = await studio.user();
  const cwd = studio.environment.ULLIM_DATA_DIR;
  writeFileSync(`${cwd}/song.wav`, noise());
  symlinkSync(path.resolve('node_modules'), `${cwd}/node_modules`);
  const token = await user.call('mutation { createApiToken(name: "manual") }');
  const env = { PATH: process.env.PATH, ULLIM_URL: studio.origin, ULLIM_TOKEN: token };
  const run = async (program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
  const shell = async (script) => Object.values(JSON.parse(await run('sh', '-c', script)).data)[0];

  const examples = [...manual.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);
  expect(examples).toHaveLength(4);
  const [credits, upload, start, watch] = examples;
  expect(await shell(credits)).toEqual({ nickname: '테스터', credits: 2 });
  env.AUDIO_ID = (await shell(upload)).id;
  env.JOB_ID = (await shell(start)).id;
  expect((await shell(start)).id).toBe(env.JOB_ID);
  expect(await run(process.execPath, '--input-type=module', '--eval', watch)).toMatch(/COMPLETED 100\n$/);
  expect(measure(readFileSync(`${cwd}/master.wav`)).frames).toBe(6 * 44_100);
  expect((await shell(credits)).credits).toBe(1);
});
