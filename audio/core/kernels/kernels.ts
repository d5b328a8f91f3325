interface MemoryKernel {
  memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  release(pointer: number): void;
  clearBytes(at: number, bytes: number): void;
  moveBytes(to: number, from: number, bytes: number): void;
}

/** One instance of the compiled kernels. Everything that processes one stream of audio shares it. */
export class Kernels {
  private readonly heap: MemoryKernel;

  constructor(module: WebAssembly.Module) {
    this.heap = new WebAssembly.Instance(module).exports as unknown as MemoryKernel;
  }

  /** The exports of one file in `assembly/`, as its wrapper declares them. */
  exports<Kernel>(): Kernel {
    return this.heap as Kernel;
  }

  floats(length: number): KernelArray<Float32Array> {
    return new KernelArray(this.heap, Float32Array, length);
  }

  doubles(length: number): KernelArray<Float64Array> {
    return new KernelArray(this.heap, Float64Array, length);
  }

  bytes(length: number): KernelArray<Uint8Array> {
    return new KernelArray(this.heap, Uint8Array, length);
  }

  block(capacityFrames: number): StereoBlock {
    return new StereoBlock(this.floats(capacityFrames), this.floats(capacityFrames));
  }
}

interface ViewType<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}

/** A zeroed array in kernel memory. Do not keep `view`: growing the memory detaches it. */
export class KernelArray<View extends ArrayBufferView> {
  readonly pointer: number;
  private cached: View | undefined;

  constructor(
    private readonly heap: MemoryKernel,
    private readonly type: ViewType<View>,
    readonly length: number,
  ) {
    this.pointer = heap.allocate(length * type.BYTES_PER_ELEMENT);
  }

  get view(): View {
    if (!this.cached?.byteLength) this.cached = new this.type(this.heap.memory.buffer, this.pointer, this.length);
    return this.cached;
  }

  /** Unlike `view.set(view.subarray())`, this leaves no garbage for an audio thread to collect. */
  copyFrom(source: KernelArray<View>, sourceIndex: number, toIndex: number, count: number): void {
    const size = this.type.BYTES_PER_ELEMENT;
    this.heap.moveBytes(this.pointer + toIndex * size, source.pointer + sourceIndex * size, count * size);
  }

  /** Several times quicker than `view.fill(0)`. */
  clear(fromIndex: number, toIndex: number): void {
    const size = this.type.BYTES_PER_ELEMENT;
    const count = Math.min(toIndex, this.length) - fromIndex;
    if (count > 0) this.heap.clearBytes(this.pointer + fromIndex * size, count * size);
  }

  dispose(): void {
    this.heap.release(this.pointer);
  }
}

/** Planar stereo samples, processed in place. */
export class StereoBlock {
  constructor(
    readonly left: KernelArray<Float32Array>,
    readonly right: KernelArray<Float32Array>,
  ) {}

  /** `source` may be this block. */
  copyFrom(source: StereoBlock, sourceFrame: number, toFrame: number, frames: number): void {
    this.left.copyFrom(source.left, sourceFrame, toFrame, frames);
    this.right.copyFrom(source.right, sourceFrame, toFrame, frames);
  }

  silence(fromFrame: number, toFrame: number): void {
    this.left.clear(fromFrame, toFrame);
    this.right.clear(fromFrame, toFrame);
  }

  dispose(): void {
    this.left.dispose();
    this.right.dispose();
  }
}
