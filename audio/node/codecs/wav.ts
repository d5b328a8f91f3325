import type { PcmEncoding, PcmLayout } from '../../core/pcm.js';

export interface WavHeader extends PcmLayout {
  sampleRateHz: number;
  dataOffset: number;
  /** Infinity where the writer could not go back to fill it in. */
  dataBytes: number;
}

const EXTENSIBLE = 0xfffe;
const ENCODINGS: Record<string, PcmEncoding | undefined> = {
  '1/16': 's16',
  '1/24': 's24',
  '1/32': 's32',
  '3/32': 'f32',
};
const PLAIN_CHUNKS = ['fmt ', 'fact', 'JUNK', 'PEAK'];
export const WAV_HEADER_BYTES = 44;

function parseFormat(chunk: Buffer): Omit<WavHeader, 'dataOffset' | 'dataBytes'> | undefined {
  if (chunk.length < 16) return undefined;
  const extensible = chunk.readUInt16LE(0) === EXTENSIBLE && chunk.length >= 26;
  const channels = chunk.readUInt16LE(2);
  const bits = chunk.readUInt16LE(14);
  const encoding = ENCODINGS[`${chunk.readUInt16LE(extensible ? 24 : 0)}/${bits}`];
  if (!encoding || !channels || chunk.readUInt16LE(12) !== (channels * bits) / 8) return undefined;
  return {
    encoding,
    channels,
    sampleRateHz: chunk.readUInt32LE(4),
    speakerMask: extensible ? chunk.readUInt32LE(20) : 0,
  };
}

/** The chunks that begin in `head`, up to the samples. */
function* chunksOf(head: Buffer): Generator<{ id: string; at: number; size: number }> {
  if (head.toString('latin1', 0, 4) !== 'RIFF' || head.toString('latin1', 8, 12) !== 'WAVE') return;
  for (let at = 12; at + 8 <= head.length;) {
    const chunk = { id: head.toString('latin1', at, at + 4), at: at + 8, size: head.readUInt32LE(at + 4) };
    yield chunk;
    if (chunk.id === 'data') return;
    at = chunk.at + chunk.size + (chunk.size % 2);
  }
}

/** Undefined unless `head` holds the whole header of a RIFF file of plain PCM. */
export function parseWavHeader(head: Buffer): WavHeader | undefined {
  let format: ReturnType<typeof parseFormat>;
  for (const { id, at, size } of chunksOf(head)) {
    if (id === 'fmt ') format = parseFormat(head.subarray(at, at + size));
    if (id === 'data')
      return format && { ...format, dataOffset: at, dataBytes: size && size < 0xffffffff ? size : Infinity };
  }
  return undefined;
}

/** Where a whole Ogg stream begins in place of samples, as in FL Studio's compressed WAVs; otherwise 0. */
export function oggOffsetIn(head: Buffer): number {
  const at = [...chunksOf(head)].find(({ id }) => id === 'data')?.at ?? 0;
  return head.toString('latin1', at, at + 4) === 'OggS' ? at : 0;
}

/** True where a file of `fileBytes` ends with its samples, and before them names no more than the program that wrote it. */
export function isUntaggedWav(head: Buffer, fileBytes: number): boolean {
  const chunks = [...chunksOf(head)];
  const last = chunks.pop();
  const namesOnlyProgram = ({ at, size }: { at: number; size: number }): boolean =>
    head.toString('latin1', at, at + 8) === 'INFOISFT' && size <= 13 + head.readUInt32LE(at + 8);
  const isPlain = (chunk: (typeof chunks)[number]): boolean =>
    chunk.id === 'LIST' ? namesOnlyProgram(chunk) : PLAIN_CHUNKS.includes(chunk.id);
  return last?.id === 'data' && last.at + last.size >= fileBytes - 1 && chunks.every(isPlain);
}

/** 32 bits are floats. */
export function stereoWavHeader(sampleRateHz: number, bitDepth: number, dataBytes: number): Buffer {
  const frameBytes = bitDepth / 4;
  const header = Buffer.alloc(WAV_HEADER_BYTES);
  header.write('RIFF');
  header.writeUInt32LE(WAV_HEADER_BYTES - 8 + dataBytes, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(bitDepth === 32 ? 3 : 1, 20);
  header.writeUInt16LE(2, 22);
  header.writeUInt32LE(sampleRateHz, 24);
  header.writeUInt32LE(sampleRateHz * frameBytes, 28);
  header.writeUInt16LE(frameBytes, 32);
  header.writeUInt16LE(bitDepth, 34);
  header.write('data', 36);
  header.writeUInt32LE(dataBytes, 40);
  return header;
}
