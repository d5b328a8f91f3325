// Gets the programs that the tests need, then runs every check.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setPriority } from 'node:os';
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

async function check(command, niceness = 0) {
  const startMs = Date.now();
  const child = spawn(command, { shell: true, stdio: 'inherit' });
  if (niceness) setPriority(child.pid, niceness);
  const [status] = await once(child, 'exit');
  console.log(`${status === 0 ? 'ok' : 'FAILED'}: ${command} (${Math.round((Date.now() - startMs) / 1000)} s)`);
  if (status !== 0) process.exitCode = 1;
}

// These run in the gaps: while the programs are fetched, and whenever the tests wait.
const reading = Promise.all(['lint', 'typecheck'].map((script) => check(`npm run --silent ${script}`, 19)));
provideFfmpeg();
for (const name of ['postgres', 'temporal', 'weed']) findProgram(name);
process.env.ULLIM_CHROMIUM = findChromium();

await check('npx vitest run');
await check('npx playwright test');
await reading;
