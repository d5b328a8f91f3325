import { advance, type Loop } from '../../../audio/core/mixer/loop';
import { PLAYBACK_RATE_HZ } from '../pcm';
import { STREAMED_AHEAD_FRAMES } from '../timing';
import type { WindowCache } from './window-cache';
import { unpackLossless } from './window-codecs';
import { Refusal, type WindowServer } from './window-server';
import { type ClipSpan, everyWindow, type PlanarSamples, type WindowCommand } from './windows';

const STEP_FRAMES = PLAYBACK_RATE_HZ / 2;
/** The worklet holds the next 4 s. */
const NEAR_STEPS = 8;
const FAR_STEPS = STREAMED_AHEAD_FRAMES / STEP_FRAMES;
/** A window outlives its need, for the fade after a jump. */
const LINGER_MS = 200;
const RETRY_MS = 1000;
const WINDOW_MS = 1000;
/** A line that was too slow for lossless audio is tried again after this. */
const SLOW_LINE_MS = 30_000;
/** Requests at once. Lossless has few, so that it cannot crowd out what is needed now. */
const LANES = { disk: 8, compact: 24, lossless: 3 };
type Lane = keyof typeof LANES;
/** After a seek, a clip often needs two windows, which one request brings. */
const STARTING_COMPACT_LANES = 2 * LANES.compact;
const MOST_AHEAD_WINDOWS = 7;
const MOST_RUNS = 512;
const CLIPS_FETCHED_TWICE_PER_CORE = 16;

const keyOf = (audioId: string, index: number): string => `/windows/${audioId}/${index}`;

export interface PlacedClip {
  audioId: string;
  clip: ClipSpan;
  /** Kept ready for a switch, but sound can start without it. */
  isMuted?: boolean;
}

interface Want {
  key: string;
  audioId: string;
  index: number;
  /** How many steps ahead of the playhead it is first needed. */
  step: number;
  isMuted?: boolean;
}

interface StreamerOwner {
  send(command: WindowCommand, transfer?: Transferable[]): void;
  fail(audioId: string, refusal: Refusal): void;
  /** Whether all that the worklet holds, and is about to need, is lossless. */
  setLossless(isLossless: boolean): void;
}

/** Keeps a worklet supplied: from disk where it can, else with the compressed copy until the lossless one is in. */
export class Streamer {
  readonly servers = new Map<string, WindowServer>();
  isPlaying = false;
  sparesSlowLine = false;
  private wants = new Map<string, Want>();
  private readonly held = new Map<string, Want & { isLossless: boolean; wantedAtMs: number }>();
  private readonly running: Record<Lane, Map<string, AbortController>> = {
    disk: new Map(),
    compact: new Map(),
    lossless: new Map(),
  };
  /** `lane audioId`, for a moment after a request came to nothing. */
  private readonly resting = new Set<string>();
  /** For the compressed windows that were last asked for: how many in a row end with each. */
  private readonly runLengths = new Map<string, number>();
  private soundingCount = 0;
  private isDiskFull = false;
  private slowUntilMs = 0;
  private isLineFast = false;

  constructor(
    private readonly cache: WindowCache,
    private readonly owner: StreamerOwner,
  ) {}

  follow(clips: PlacedClip[], position: number, loop: Loop | null): void {
    const nowMs = performance.now();
    for (const window of this.held.values()) if (this.isNear(window.key)) window.wantedAtMs = nowMs;
    const wants = new Map<string, Want>();
    for (let step = 0; step < FAR_STEPS; step++) {
      const from = advance(position, step * STEP_FRAMES, loop);
      for (const { audioId, clip, isMuted } of clips) {
        if (!this.servers.has(audioId)) continue;
        everyWindow(clip, from, STEP_FRAMES, loop, (index) => {
          const key = keyOf(audioId, index);
          if (!wants.has(key)) wants.set(key, { key, audioId, index, step, isMuted });
          return true;
        });
      }
    }
    this.wants = wants;
    this.soundingCount = clips.filter(({ clip }) => clip.start <= position && position < clip.end).length;
    for (const lane of Object.values(this.running))
      for (const [key, request] of lane) if (!wants.has(key)) request.abort();
    this.pump();
  }

  remove(audioId: string): void {
    this.servers.delete(audioId);
    for (const entries of [this.held, this.wants])
      for (const [key, window] of entries) if (window.audioId === audioId) entries.delete(key);
  }

  private isNear(key: string): boolean {
    return (this.wants.get(key)?.step ?? Infinity) < NEAR_STEPS;
  }

  private isLocal({ audioId }: Want): boolean {
    return this.servers.get(audioId)?.isLocal ?? false;
  }

  /** Until the line has shown its speed, it is tried with one window at a time. */
  private hasRoomForLossless(): boolean {
    if (!this.sparesSlowLine || this.isLineFast) return true;
    return this.running.lossless.size === 0 && (!this.isPlaying || performance.now() >= this.slowUntilMs);
  }

  private pump(): void {
    for (const { key, audioId, index, wantedAtMs } of this.held.values()) {
      if (this.isNear(key) || performance.now() - wantedAtMs < LINGER_MS) continue;
      this.held.delete(key);
      this.owner.send({ type: 'drop', audioId, index });
    }

    const wants = [...this.wants.values()];
    const near = wants.filter(({ step }) => step < NEAR_STEPS);
    const missing = near.filter(({ key }) => !this.held.has(key));
    // Until sound can start, nothing later competes for the connection or the decoder.
    const isStarting = missing.some(({ step, isMuted }) => step === 0 && !isMuted) && !this.resting.size;
    let isShort = false;
    for (const want of missing) {
      if (isStarting && want.step > 0) break;
      if (this.cache.has(want.key)) this.start('disk', want);
      else if (this.isLocal(want) || this.resting.has(`compact ${want.audioId}`)) this.start('lossless', want);
      else {
        this.start('compact', want);
        // The server may have to encode that first, and a fast line brings the lossless window sooner.
        if (isStarting && this.sparesSlowLine && !want.isMuted && this.hasRoomForLossless())
          this.start('lossless', want);
        isShort = true;
      }
    }
    // With this many, fetching both copies at once takes more of a small machine than playback can spare.
    const isCrowded =
      this.isPlaying && this.soundingCount > CLIPS_FETCHED_TWICE_PER_CORE * navigator.hardwareConcurrency;
    if (!isStarting && !isShort) {
      const lacking = (this.isDiskFull ? near : wants).filter(({ key }) => !this.held.get(key)?.isLossless);
      // While it plays, near windows come last: each further one that arrives saves decoding a compressed one.
      const isLate = (want: Want): number => Number(this.isPlaying && want.step < NEAR_STEPS);
      for (const want of lacking.sort((a, b) => isLate(a) - isLate(b))) {
        if (this.cache.has(want.key)) {
          if (want.step < NEAR_STEPS) this.start('disk', want);
        } else if (!isCrowded && this.hasRoomForLossless() && !this.isLocal(want)) this.start('lossless', want);
      }
    }
    // A window that has just come near is on its way from the disk, long before it plays.
    const isLossless = (want: Want): boolean =>
      this.held.get(want.key)?.isLossless ??
      (want.step >= NEAR_STEPS - 2 && (this.isLocal(want) || this.cache.has(want.key)));
    this.owner.setLossless(near.every((want) => want.isMuted || isLossless(want)));
  }

  private start(lane: Lane, want: Want): void {
    const running = this.running[lane];
    const server = this.servers.get(want.audioId);
    const name = `${lane} ${want.audioId}`;
    const lanes = lane === 'compact' && want.step === 0 ? STARTING_COMPACT_LANES : LANES[lane];
    if (!server || running.size >= lanes || running.has(want.key) || this.resting.has(name)) return;
    const request = new AbortController();
    running.set(want.key, request);
    this.load(lane, want, server, request.signal)
      .catch((error: unknown) => {
        if (request.signal.aborted) return;
        // Without its compressed copy a track still plays, from the lossless one.
        if (lane === 'lossless' && error instanceof Refusal) this.owner.fail(want.audioId, error);
        else this.rest(name);
      })
      .finally(() => {
        running.delete(want.key);
        this.pump();
      });
  }

  /**
   * A request costs more than its few bytes, so it brings more the longer a clip has played on. After a seek it brings
   * only what sound waits for. A player's brings one window, since its copy may be encoded on the spot.
   */
  private aheadCountOf({ key, audioId, index }: Want): number {
    const earlierCount = this.runLengths.get(keyOf(audioId, index - 1)) ?? 0;
    this.runLengths.set(key, earlierCount + 1);
    if (this.runLengths.size > MOST_RUNS) this.runLengths.delete(this.runLengths.keys().next().value!);
    const least = Number(this.wants.get(keyOf(audioId, index + 1))?.step === 0);
    const most = this.sparesSlowLine ? 0 : Math.min(MOST_AHEAD_WINDOWS, Math.max(least, earlierCount - 1));
    let count = 0;
    while (count < most && this.wants.has(keyOf(audioId, index + count + 1))) count++;
    return count;
  }

  private rest(name: string): void {
    this.resting.add(name);
    setTimeout(() => {
      this.resting.delete(name);
      this.pump();
    }, RETRY_MS);
  }

  private async load(lane: Lane, want: Want, server: WindowServer, signal: AbortSignal): Promise<void> {
    if (lane === 'compact') {
      const bytes = await server.compact(want.index, signal, this.aheadCountOf(want));
      if (!bytes) return this.rest(`compact ${want.audioId}`);
      return this.deliver(want, await server.decode(bytes), false);
    }
    if (lane === 'disk') {
      const bytes = await this.cache.get(want.key);
      return bytes && this.deliver(want, unpackLossless(bytes), true);
    }
    const window = await this.receive(await server.lossless(want.index, signal));
    const keeping = server.isLocal || this.cache.put(want.key, window);
    if (this.isNear(want.key)) this.deliver(want, unpackLossless(await window.arrayBuffer()), true);
    if (!(await keeping)) this.isDiskFull = true;
  }

  /** A blob goes from the network to the disk without leaving copies in the tab for the garbage collector. */
  private async receive(response: Response): Promise<Blob> {
    const [startMs, sharers] = [performance.now(), this.running.lossless.size];
    const window = await response.blob();
    const windowsPerSecond = [...this.wants.values()].filter(({ step }) => step === 2 || step === 3).length;
    const lineMsPerWindow = (performance.now() - startMs) / sharers;
    this.isLineFast = lineMsPerWindow * Math.max(1, windowsPerSecond) <= WINDOW_MS;
    if (!this.isLineFast) this.slowUntilMs = performance.now() + SLOW_LINE_MS;
    return window;
  }

  private deliver(want: Want, samples: PlanarSamples, isLossless: boolean): void {
    const { key, audioId, index } = want;
    if (!this.isNear(key) || this.held.get(key)?.isLossless) return;
    this.held.set(key, { ...want, isLossless, wantedAtMs: performance.now() });
    this.owner.send({ type: 'put', audioId, index, samples }, [samples.buffer]);
  }
}
