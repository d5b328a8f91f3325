import { createInterface } from 'node:readline';
import { describeCheck } from '../../audio/core/separation/model-check.js';
import { scratchPathBeside } from '../../audio/node/files/write-whole.js';
import { checkModel } from '../../audio/node/separation/check-model.js';
import { installModel } from '../../audio/node/separation/install-model.js';
import { MODEL_CATALOGUE, type ModelName } from '../../audio/node/separation/model-catalogue.js';
import { runWithProgress } from '../audio-run.js';
import { UsageError } from '../usage-error.js';

interface InstallFlags {
  modelDir: string;
  baseUrl: string;
  sha256?: string;
  provider?: string;
  acceptLicence?: boolean;
  acceptLicense?: boolean;
}

async function askToAccept(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  process.stderr.write('Do you accept these terms? [y/N] ');
  for await (const line of createInterface({ input: process.stdin })) return /^y(es)?$/i.test(line.trim());
  return false;
}

export async function installCommand(name: ModelName, flags: InstallFlags): Promise<void> {
  const sha256 = flags.sha256?.trim().toLowerCase();
  if (sha256 !== undefined && !/^[0-9a-f]{64}$/.test(sha256))
    throw new UsageError('--sha256 takes 64 hexadecimal digits');
  if (!/^https?:\/\//i.test(flags.baseUrl)) throw new UsageError('--base-url takes an http or https address');
  const { repository, licence } = MODEL_CATALOGUE[name];
  console.error(`${name}, from ${repository}\n\n${licence.text}\n`);
  if (licence.needsAcceptance && !(flags.acceptLicence || flags.acceptLicense || (await askToAccept()))) {
    throw new UsageError('the licence was not accepted; to accept it in a script, add --accept-licence');
  }
  await runWithProgress(async (options) => {
    const installed = await installModel({ ...flags, name, sha256 }, options);
    const order = { modelPath: installed.path, provider: flags.provider, workDir: scratchPathBeside(installed.path) };
    const check = await checkModel(order, options);
    if (!check.isPassed)
      console.error(`ullim: ${name} is installed, but did not pass its check: ${describeCheck(check)}`);
    return { ...installed, check };
  });
}
