import { COMPACT_RATE_HZ, PACKET_BYTES, PACKET_FRAMES, PRE_ROLL_PACKETS } from '../../../audio/core/compact-copy';
import { silentWindow } from './window-pool';
import { type PlanarSamples, WINDOW_FRAMES } from './windows';

/** A short last window is filled with silence. Do not detach `bytes`: that frees nothing, and hides it from the collector. */
export function unpackLossless(bytes: ArrayBuffer): PlanarSamples {
  const interleaved = new Float32Array(bytes);
  const samples = silentWindow();
  for (let frame = 0; 2 * frame < interleaved.length; frame++) {
    samples[frame] = interleaved[2 * frame];
    samples[WINDOW_FRAMES + frame] = interleaved[2 * frame + 1];
  }
  return samples;
}

const packetsOf = (bytes: ArrayBuffer): Uint8Array[] =>
  Array.from(
    { length: Math.floor(bytes.byteLength / PACKET_BYTES) },
    (_, packet) => new Uint8Array(bytes, packet * PACKET_BYTES, PACKET_BYTES),
  );

async function decodeWithWebCodecs(packets: Uint8Array[]): Promise<PlanarSamples> {
  const decoded: AudioData[] = [];
  /* eslint-disable no-restricted-globals -- only where `decodeCompact` has found them */
  // A failure also rejects `flush`.
  const decoder = new AudioDecoder({ output: (data) => decoded.push(data), error: () => {} });
  try {
    decoder.configure({ codec: 'opus', sampleRate: COMPACT_RATE_HZ, numberOfChannels: 2 });
    for (const [packet, data] of packets.entries()) {
      const timestamp = (1e6 * packet * PACKET_FRAMES) / COMPACT_RATE_HZ;
      decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp, data }));
    }
    /* eslint-enable no-restricted-globals */
    await decoder.flush();
    decoder.close();

    const samples = silentWindow();
    // Placed from the end, since a decoder may drop frames of its own at the start.
    let end = (packets.length - PRE_ROLL_PACKETS) * PACKET_FRAMES;
    for (const data of decoded.reverse()) {
      if (end <= 0) break;
      const frameOffset = Math.max(0, data.numberOfFrames - end);
      end -= data.numberOfFrames - frameOffset;
      for (const planeIndex of [0, 1]) {
        const target = samples.subarray(planeIndex * WINDOW_FRAMES + end);
        data.copyTo(target, { planeIndex, frameOffset, format: 'f32-planar' });
      }
    }
    return samples;
  } finally {
    for (const data of decoded) data.close();
  }
}

async function decodeWithLibopus(packets: Uint8Array[]): Promise<PlanarSamples> {
  const { OpusDecoder } = await import('opus-decoder');
  const decoder = new OpusDecoder({ channels: 2, preSkip: PRE_ROLL_PACKETS * PACKET_FRAMES });
  await decoder.ready;
  const { channelData, errors } = decoder.decodeFrames(packets);
  decoder.free();
  if (errors.length) throw new Error(errors[0].message);
  const samples = silentWindow();
  channelData.forEach((plane, index) => samples.set(plane, index * WINDOW_FRAMES));
  return samples;
}

/** Decodes one `compactRange`, and undoes the gain that it was stored at. */
export async function decodeCompact(bytes: ArrayBuffer, storedGain: number): Promise<PlanarSamples> {
  // Safari before 26 and Firefox for Android have no audio decoder of their own.
  const decode = 'AudioDecoder' in globalThis ? decodeWithWebCodecs : decodeWithLibopus;
  const samples = await decode(packetsOf(bytes));
  const gain = 1 / storedGain;
  for (let index = 0; index < samples.length; index++) samples[index] *= gain;
  return samples;
}
