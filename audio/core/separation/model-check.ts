/** How much better than signal processing a model must be, on each part that is checked. */
export const LEAST_CHECK_GAIN_DB = 3;

/** The demo song has no voice. */
export const CHECKED_PARTS = ['drums', 'bass'] as const;

/** How a model separated the demo song. */
export interface ModelCheck {
  isPassed: boolean;
  /** Signal-to-distortion ratios; none where the model did not run. */
  parts: { stem: (typeof CHECKED_PARTS)[number]; modelDb: number; signalDb: number }[];
  /** Why it did not run. */
  error: string | null;
}

export function describeCheck({ parts, error }: ModelCheck): string {
  const scores = parts.map(({ stem, modelDb, signalDb }) => `${stem} ${modelDb} dB (${signalDb} dB with no model)`);
  return error ?? `on the demo song it scores ${scores.join(' and ')}`;
}
