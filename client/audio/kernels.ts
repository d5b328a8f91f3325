import kernelsUrl from '../../dist/kernels.wasm?url';

let compiling: Promise<WebAssembly.Module> | undefined;

/** Compiled once a page. A module can be handed to a worklet, which cannot fetch one itself. */
export function loadKernelModule(): Promise<WebAssembly.Module> {
  compiling ??= WebAssembly.compileStreaming(fetch(kernelsUrl)).catch((error: unknown) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}
