import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { download } from '../../api/testing/audio.js';

export const KEPT_VERSIONS = readdirSync('releases').filter((name) => /^\d/.test(name));
export const readKept = (version, file) => readFileSync(`releases/${version}/${file}`, 'utf8');

export async function hashOfResult(caller, jobId) {
  const { downloadUrl } = await caller.call(`{ job(id: "${jobId}") { downloadUrl } }`);
  return createHash('sha256')
    .update(await download(downloadUrl))
    .digest('hex');
}

/** Calls a mutation that takes one `input`, and returns its answer. */
export function mutate(caller, name, input, fields = 'id') {
  const [, type] = readFileSync('schema.graphql', 'utf8').match(new RegExp(`\\b${name}\\([^]*?input: (\\w+!)`));
  return caller.call(`mutation ($input: ${type}) { ${name}(input: $input) { ${fields} } }`, { input });
}
