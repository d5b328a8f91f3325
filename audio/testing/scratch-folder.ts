import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

/** Gives paths in a folder that is removed after the file's tests. */
export function scratchFolder(): (name?: string) => string {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'ullim-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = '') => path.join(folder, name);
}
