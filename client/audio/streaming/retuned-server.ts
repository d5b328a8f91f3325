// Tunes a voice as it is streamed, with the code that the server renders it with.
import { Kernels } from '../../../audio/core/kernels/kernels';
import { tapeOf } from '../../../audio/core/tape/tape';
import type { Melody } from '../../../audio/core/voice/melody';
import { RETUNE_REACH_SECONDS, RetunedTape } from '../../../audio/core/voice/retune';
import { loadKernelModule } from '../kernels';
import { PLAYBACK_RATE_HZ, toFrames } from '../pcm';
import { unpackLossless } from './window-codecs';
import { type StreamedAudio, WindowServer } from './window-server';
import { type PlanarSamples, WINDOW_FRAMES } from './windows';

export interface Retuning {
  /** Of the voice as it is stored. */
  audioId: string;
  melody: Melody;
  shifts: Float32Array;
}

const REACH_FRAMES = toFrames(RETUNE_REACH_SECONDS);
/** All that a streamer looks ahead, for a few voices. */
const MOST_KEPT_WINDOWS = 80;
/** Another tuning of the same voice will want the window too, so no request is ever dropped. */
const NEVER = new AbortController().signal;

/** Untuned windows, oldest first, so that a new tuning is heard without a request. */
const kept = new Map<string, { samples: Promise<PlanarSamples | null>; isHere: boolean }>();
let kernels: Kernels | undefined;

export class RetunedServer extends WindowServer {
  constructor(
    audio: Omit<StreamedAudio, 'frames'>,
    private readonly retuning: Retuning,
  ) {
    super(audio);
  }

  override async lossless(index: number): Promise<Response> {
    const planar = (await this.retune(index, true))!;
    return new Response(planar.map((_, at) => planar[(at % 2) * WINDOW_FRAMES + (at >> 1)]));
  }

  override async compact(index: number): Promise<ArrayBuffer | null> {
    return (await this.retune(index, false))?.buffer ?? null;
  }

  override async decode(bytes: ArrayBuffer): Promise<PlanarSamples> {
    return new Float32Array(bytes);
  }

  private async fetchWindow(index: number, isLossless: boolean): Promise<PlanarSamples | null> {
    if (index < 0) return new Float32Array(2 * WINDOW_FRAMES);
    if (isLossless) return unpackLossless(await (await super.lossless(index, NEVER)).arrayBuffer());
    const bytes = await super.compact(index, NEVER);
    return bytes && (bytes.byteLength ? super.decode(bytes) : new Float32Array(2 * WINDOW_FRAMES));
  }

  private untuned(index: number, needsLossless: boolean): Promise<PlanarSamples | null> {
    const keyOf = (isLossless: boolean): string => `${this.retuning.audioId} ${index} ${isLossless}`;
    const isLossless = needsLossless || Boolean(kept.get(keyOf(true))?.isHere);
    const key = keyOf(isLossless);
    const window = kept.get(key) ?? { samples: this.fetchWindow(index, isLossless), isHere: false };
    kept.delete(key);
    kept.set(key, window);
    if (kept.size > MOST_KEPT_WINDOWS) kept.delete(kept.keys().next().value!);
    window.samples.then(
      (samples) => (samples ? (window.isHere = true) : kept.delete(key)),
      () => kept.delete(key),
    );
    return window.samples;
  }

  private async retune(index: number, isLossless: boolean): Promise<PlanarSamples | null> {
    const neighbours = [index - 1, index, index + 1].map((each) => this.untuned(each, isLossless));
    const [module, before, window, after] = await Promise.all([loadKernelModule(), ...neighbours]);
    if (!before || !window || !after) return null;
    kernels ??= new Kernels(module);
    const sides = [0, WINDOW_FRAMES].map((start) => {
      const end = start + WINDOW_FRAMES;
      const side = new Float32Array(WINDOW_FRAMES + 2 * REACH_FRAMES);
      side.set(before.subarray(end - REACH_FRAMES, end));
      side.set(window.subarray(start, end), REACH_FRAMES);
      side.set(after.subarray(start, start + REACH_FRAMES), REACH_FRAMES + WINDOW_FRAMES);
      return side;
    });
    const { melody, shifts } = this.retuning;
    const voice = new RetunedTape(
      tapeOf(kernels, PLAYBACK_RATE_HZ, sides, index * WINDOW_FRAMES - REACH_FRAMES),
      melody,
      shifts,
    );
    const block = kernels.block(WINDOW_FRAMES);
    voice.read(block, index * WINDOW_FRAMES, WINDOW_FRAMES);
    const samples = new Float32Array(2 * WINDOW_FRAMES);
    samples.set(block.left.view);
    samples.set(block.right.view, WINDOW_FRAMES);
    block.dispose();
    voice.dispose();
    return samples;
  }
}
