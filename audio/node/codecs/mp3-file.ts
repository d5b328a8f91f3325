import { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';

/** Of sound, in one frame of the file. A frame holds two granules. */
export const MP3_FRAME_LENGTH = 1152;
export const GRANULE_LENGTH = 576;
/** Encoder and decoder delay the sound by this many samples, which a player drops by the Info frame. */
export const MP3_DELAY = 1105;
/** The header and the side information. The rest of a frame is coded sound, its own or that of the next frames. */
export const FRAME_HEAD_BYTES = 36;

const BITRATES_KBPS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const RATES_HZ = [44_100, 48_000, 32_000];
/** Places in a frame, in bits. Each channel of each granule has a record, and the last three are places in that. */
const BITS = { reservoir: 32, records: 52, record: 59, gain: 21, hasWindow: 33, window: 34 };
/** Places in the Info frame, in bytes. */
const INFO = { frames: 44, bytes: 48, delayAndPadding: 177, musicBytes: 184, musicCrc: 188, crc: 190 };
const READ_BYTES = 1 << 18;

const CRC_TABLE = Uint16Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xa001 : 0);
  return crc;
});

function crc16(bytes: Uint8Array, crc = 0): number {
  for (let at = 0; at < bytes.length; at++) crc = (crc >> 8) ^ CRC_TABLE[(crc ^ bytes[at]) & 0xff];
  return crc;
}

const bitsAt = (bytes: Buffer, at: number, count: number): number =>
  (bytes.readUInt16BE(at >> 3) >> (16 - count - (at & 7))) & ((1 << count) - 1);

function frameBytesOf(header: Buffer): number {
  const bytes = Math.floor((144_000 * BITRATES_KBPS[bitsAt(header, 16, 4)]) / RATES_HZ[bitsAt(header, 20, 2)]);
  if (header.readUInt16BE(0) !== 0xfffb || !bytes)
    throw new Error('the encoder wrote a frame that is not MPEG-1 audio');
  return bytes + bitsAt(header, 22, 1);
}

const recordsOf = (granule: number): number[] =>
  [0, 1].map((channel) => BITS.records + (2 * (granule % 2) + channel) * BITS.record);

/** A stereo MP3 that ffmpeg wrote with no tag, open for changes. Frames count from the one after the Info frame. */
export class Mp3File {
  private readonly descriptor: number;
  /** Where each frame starts, and the last one ends. */
  private starts: number[] = [];

  constructor(path: string) {
    this.descriptor = openSync(path, 'r+');
    this.findFrames();
  }

  get frameCount(): number {
    return this.starts.length - 1;
  }

  frame(index: number): Buffer {
    return this.read(this.starts[index], this.starts[index + 1]);
  }

  /** How many bytes of this frame's sound lie in the frames before it. */
  borrowedBytes(index: number): number {
    return bitsAt(this.frame(index), BITS.reservoir, 9);
  }

  /** The shapes of a granule's windows. Each granule overlaps the next, and their shapes must fit together. */
  windowsOf(granule: number): string {
    const frame = this.frame(granule >> 1);
    const shapeOf = (at: number): number => bitsAt(frame, at + BITS.hasWindow, 1) && bitsAt(frame, at + BITS.window, 2);
    return recordsOf(granule).map(shapeOf).join();
  }

  /** By 1.5 dB, the one step that the format has. */
  turnDown(granule: number): void {
    const frame = this.frame(granule >> 1);
    for (const at of recordsOf(granule).map((record) => record + BITS.gain)) {
      if (bitsAt(frame, at, 8)) frame.writeUInt16BE(frame.readUInt16BE(at >> 3) - (1 << (8 - (at & 7))), at >> 3);
    }
    this.write(frame, this.starts[granule >> 1]);
  }

  /** Replaces all from frame `index` on by `other` from its frame `otherIndex` on, which must borrow no more. */
  continueWith(index: number, other: Mp3File, otherIndex: number): void {
    for (let back = 1, left = other.borrowedBytes(otherIndex); left > 0; back++) {
      const borrowed = other
        .frame(otherIndex - back)
        .subarray(FRAME_HEAD_BYTES)
        .subarray(-left);
      this.write(borrowed, this.starts[index - back + 1] - borrowed.length);
      left -= borrowed.length;
    }
    let end = this.starts[index];
    for (const bytes of other.bytesFrom(otherIndex)) end += this.write(bytes, end);
    ftruncateSync(this.descriptor, end);
    this.write(other.read(INFO.delayAndPadding, INFO.delayAndPadding + 3), INFO.delayAndPadding);
    this.findFrames();
  }

  /** Makes the Info frame true of the frames as they now are. At a constant bit rate its seek table stays true. */
  updateInfo(): void {
    const info = this.read(0, this.starts[0]);
    let musicCrc = 0;
    for (const bytes of this.bytesFrom(0)) musicCrc = crc16(bytes, musicCrc);
    info.writeUInt32BE(this.frameCount, INFO.frames);
    for (const at of [INFO.bytes, INFO.musicBytes]) info.writeUInt32BE(this.starts[this.frameCount], at);
    info.writeUInt16BE(musicCrc, INFO.musicCrc);
    info.writeUInt16BE(crc16(info.subarray(0, INFO.crc)), INFO.crc);
    this.write(info, 0);
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private findFrames(): void {
    const { size } = fstatSync(this.descriptor);
    this.starts = [];
    for (let at = 0; at < size;) this.starts.push((at += frameBytesOf(this.read(at, at + 4))));
  }

  private *bytesFrom(index: number): Generator<Buffer> {
    const end = this.starts[this.frameCount];
    for (let at = this.starts[index]; at < end; at += READ_BYTES) yield this.read(at, Math.min(end, at + READ_BYTES));
  }

  private read(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, start));
  }

  private write(bytes: Buffer, start: number): number {
    // A disk that fills takes a part, and fails only at the next try.
    for (let done = 0; done < bytes.length;) done += writeSync(this.descriptor, bytes, done, undefined, start + done);
    return bytes.length;
  }
}

export async function withMp3File<Result>(
  path: string,
  use: (file: Mp3File) => Result | Promise<Result>,
): Promise<Result> {
  const file = new Mp3File(path);
  try {
    return await use(file);
  } finally {
    file.close();
  }
}
