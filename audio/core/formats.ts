export type OutputFormat = { extension: string; mimeType: string; sampleRateHz: number } & (
  { codec: 'wav' | 'flac'; bitDepth: 16 | 24 } | { codec: 'mp3'; bitrateKbps: number }
);
export type Mp3Format = Extract<OutputFormat, { codec: 'mp3' }>;

const wav = { codec: 'wav', extension: 'wav', mimeType: 'audio/wav' } as const;
const flac = { codec: 'flac', extension: 'flac', mimeType: 'audio/flac', bitDepth: 24 } as const;
const mp3 = { codec: 'mp3', extension: 'mp3', mimeType: 'audio/mpeg' } as const;

/** In the order that menus show them. The ids are public, so `wav-16` and `flac-24` keep their odd meanings. */
export const OUTPUT_FORMATS = {
  'mp3-320': { ...mp3, sampleRateHz: 44_100, bitrateKbps: 320 },
  'wav-44': { ...wav, sampleRateHz: 44_100, bitDepth: 16 },
  'wav-44-24': { ...wav, sampleRateHz: 44_100, bitDepth: 24 },
  'wav-16': { ...wav, sampleRateHz: 48_000, bitDepth: 16 },
  'wav-48-24': { ...wav, sampleRateHz: 48_000, bitDepth: 24 },
  'flac-96': { ...flac, sampleRateHz: 96_000 },
  'flac-24': { ...flac, sampleRateHz: 192_000 },
} as const satisfies Record<string, OutputFormat>;

export type FormatId = keyof typeof OUTPUT_FORMATS;
export const FORMAT_IDS = Object.keys(OUTPUT_FORMATS) as FormatId[];
export const DEFAULT_FORMAT_ID: FormatId = 'mp3-320';
