export interface BenchOptions {
  folder?: string;
  /** Shell commands, for the mastering suite. */
  peer?: string[];
  limiter?: string;
  score?: string;
  /** A built checkout of another version, for the mastering and render suites. */
  earlier?: string;
  runs: number;
  /** Of the generated song, in the separation and cover suites. */
  seconds?: number;
  seed?: number;
  /** In the faults suite. */
  jobs?: number;
  /** Empty, and removed after the suite. */
  scratchDir: string;
}

export interface Suite {
  run(options: BenchOptions): Promise<void> | void;
}
