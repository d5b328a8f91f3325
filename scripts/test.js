// Gets the programs that the tests need, then runs every check.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { findProgram, provideFfmpeg } from '../dist/cli/launcher/programs.js';

const shell = (command) => execSync(command, { stdio: 'inherit' });
const onPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** The headless shell is the same engine without a browser's window, which every test would otherwise start. */
function findChromium() {
  const found = process.env.ULLIM_CHROMIUM ?? onPath('chromium-headless-shell');
  if (found) return found;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    const install = 'apt-get install -y -qq --no-install-recommends chromium-headless-shell';
    shell(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive ${install}`);
    return onPath('chromium-headless-shell');
  }
  const installed = onPath('chromium', 'chromium-browser', 'google-chrome');
  if (installed) return installed;
  shell('npx playwright install chromium');
  return chromium.executablePath();
}

async function check(command) {
  const startMs = Date.now();
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  console.log(`${status === 0 ? 'ok' : 'FAILED'}: ${command} (${Math.round((Date.now() - startMs) / 1000)} s)`);
  if (status !== 0) process.exitCode = 1;
}

// These need none of the programs, so they run while those are fetched.
const reading = Promise.all([check('npm run --silent lint'), check('npm run --silent typecheck')]);
provideFfmpeg();
for (const name of ['postgres', 'temporal', 'weed']) findProgram(name);
process.env.ULLIM_CHROMIUM = findChromium();

await reading;
await check('npx vitest run');
await check('npx playwright test');
