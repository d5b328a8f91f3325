// `npm run test:browsers -- [firefox] [webkit]`. docs/browsers.md says what to install.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Argument, Command } from 'commander';
import which from 'which';
import { startServer } from '../../bench/serve';
import { provideFfmpeg } from '../../cli/launcher/programs';
import { createUser, grantPlan } from '../support/projects';
import { openDesk } from './desk';
import { BROWSERS, openTab } from './drivers';
import { JOURNEYS } from './journeys';
import { openLine } from './line';

const SCREENSHOTS = 'test-results/browsers';

const program = new Command('npm run test:browsers --')
  .addArgument(new Argument('[browsers...]', 'all, if none is named').choices(Object.keys(BROWSERS)))
  .option('--grep <text>', 'only the journeys whose name has this text', '')
  .parse();
const names = program.args.length ? program.args : Object.keys(BROWSERS);
const needed = ['Xvfb', 'pulseaudio', 'parec', ...names.map((name) => BROWSERS[name].program)];
const missing = needed.filter((name) => !which.sync(name, { nothrow: true }));
if (missing.length) program.error(`Not on the PATH: ${missing.join(', ')}. See docs/browsers.md.`);

provideFfmpeg();
mkdirSync(SCREENSHOTS, { recursive: true });
const folder = mkdtempSync(path.join(os.tmpdir(), 'ullim-browsers-'));
const closers: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true })];
try {
  const dataDir = path.join(folder, 'data');
  const server = await startServer(dataDir);
  closers.push(server.stop);
  const line = await openLine(server.origin);
  closers.push(line.close);
  const home = mkdtempSync(path.join(folder, 'home-'));
  const desk = await openDesk(home);
  closers.push(desk.close);
  const member = await createUser(server.origin);
  await grantPlan(member.email, 'premium', dataDir);

  for (const name of names) {
    const tab = await openTab(name, desk, line.origin);
    closers.push(tab.close);
    console.log(`${name} ${tab.version}`);
    for (const [title, journey] of Object.entries(JOURNEYS).filter(([title]) => title.includes(program.opts().grep))) {
      try {
        const figure = await journey({ tab, desk, line, member, folder: home });
        const thrown = await tab.thrown();
        if (thrown.length) throw new Error(`The page threw: ${thrown.join('; ')}`);
        console.log(`  ok      ${title}${figure ? `: ${figure}` : ''}`);
      } catch (error) {
        console.log(`  FAILED  ${title}\n${error.stack}`);
        process.exitCode = 1;
      }
      line.blocked = null;
      writeFileSync(path.join(SCREENSHOTS, `${name} ${title}.png`), await tab.screenshot());
    }
    await closers.pop()();
  }
} finally {
  for (const close of closers.reverse()) await close();
}
