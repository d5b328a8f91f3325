export const CAPTURE_PROCESSOR = 'capture';

/** The first or second input alone, or both. */
export type InputChannels = 'first' | 'second' | 'both';

export type CaptureCommand = 'start' | 'stop' | 'dispose';

export interface Captured {
  /** Of its first sample. */
  contextFrame: number;
  /** Interleaved. */
  samples: Float32Array<ArrayBuffer>;
  isLast: boolean;
}

export type CaptureReport = { peak: number } | Captured;
