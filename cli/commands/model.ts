import { createInterface } from 'node:readline';
import { installModel } from '../../audio/node/separation/install-model.js';
import { MODEL_CATALOGUE, MODEL_LICENCE, type ModelName } from '../../audio/node/separation/model-catalogue.js';
import { runWithProgress } from '../audio-run.js';
import { UsageError } from '../usage-error.js';

interface InstallFlags {
  modelDir: string;
  baseUrl: string;
  sha256?: string;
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
  console.error(`${name}, from ${MODEL_CATALOGUE[name].repository}\n\n${MODEL_LICENCE}\n`);
  if (!(flags.acceptLicence || flags.acceptLicense || (await askToAccept()))) {
    throw new UsageError('the licence was not accepted; to accept it in a script, add --accept-licence');
  }
  await runWithProgress((options) => installModel({ ...flags, name, sha256 }, options));
}
