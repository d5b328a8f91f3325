// Kernels use unmanaged memory only: the host allocates up front and frees on dispose, so no collector ever runs.

/** Zeroed and 16-byte aligned. */
export function allocate(bytes: i32): usize {
  const pointer = heap.alloc(bytes);
  memory.fill(pointer, 0, bytes);
  return pointer;
}

export function release(pointer: usize): void {
  heap.free(pointer);
}

export function clearBytes(at: usize, bytes: i32): void {
  memory.fill(at, 0, bytes);
}

export function moveBytes(to: usize, from: usize, bytes: i32): void {
  memory.copy(to, from, bytes);
}
