export interface BenchOptions {
  folder?: string;
  peer?: string;
  runs: number;
  /** Of the generated song, in the separation suite. */
  seconds?: number;
  seed?: number;
  /** Empty, and removed after the suite. */
  scratchDir: string;
}

export interface Suite {
  run(options: BenchOptions): Promise<void> | void;
}
