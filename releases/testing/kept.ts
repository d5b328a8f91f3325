import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { diff } from '../../audio/core/edits/diff.js';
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

/** Changes parts of a project's document as the editor does, by one edit. */
export async function editProject(caller, id, changes) {
  const { document } = await caller.call(`{ project(id: "${id}") { document } }`);
  const edits = [{ id: randomUUID(), operations: diff(document, { ...document, ...changes }) }];
  expect(await mutate(caller, 'editProject', { id, edits }, 'refusals { code }')).toEqual({ refusals: [] });
}
