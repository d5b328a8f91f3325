export interface BenchOptions {
  folder?: string;
  /** Shell commands, for the mastering suite. */
  peer?: string[];
  limiter?: string;
  score?: string;
  runs: number;
  /** Of the generated song, in the separation and cover suites. */
  seconds?: number;
  seed?: number;
  /** Empty, and removed after the suite. */
  scratchDir: string;
}

export interface Suite {
  run(options: BenchOptions): Promise<void> | void;
}
