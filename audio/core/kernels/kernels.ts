interface MemoryKernel {
  memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  release(pointer: number): void;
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

  dispose(): void {
    this.left.dispose();
    this.right.dispose();
  }
}
