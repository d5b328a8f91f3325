import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Kernels } from '../core/kernels/kernels.js';
import { DIST_DIR } from './paths.js';

let compiled: WebAssembly.Module | undefined;

export function loadKernels(): Kernels {
  compiled ??= new WebAssembly.Module(readFileSync(path.join(DIST_DIR, 'kernels.wasm')));
  return new Kernels(compiled);
}
