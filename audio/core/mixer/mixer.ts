import { Chain } from '../effects/chain.js';
import { GLIDE_SECONDS } from '../effects/controls.js';
import { fadeBlock } from '../effects/gain.js';
import { createChainItem } from '../effects/parameters.js';
import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import type { Peaks } from '../meters/peak-meter.js';
import { MAX_BLOCK_FRAMES } from '../processor.js';
import { type Arrangement, createBus, MASTER_CEILING_DBTP, SHORTEST_LOOP_SECONDS } from './arrangement.js';
import { JUMP_SECONDS, type MixContext } from './context.js';
import { advance, framesUntilJump, type Loop } from './loop.js';
import { Metronome, type MetronomeSettings } from './metronome.js';
import { liveRoutes, mixingOrder, type Route, routesBy, routesOf } from './routing.js';
import type { TrackSource } from './source.js';
import { Strip } from './strip.js';

const PAUSE_SECONDS = 0.015;
const MASTER_LIMITER = createChainItem('Limiter', 'limiter', {
  threshold: MASTER_CEILING_DBTP,
  ceiling: MASTER_CEILING_DBTP,
  release: 80,
});

export interface StripMeters {
  peaks: Peaks;
  /** By the id of a compressor or limiter in its chain. */
  reductionsDb: Record<string, number>;
}

/** The highest of each since they were last taken. */
export interface MixerMeters {
  tracks: Record<string, StripMeters>;
  master: StripMeters & { limiterReductionDb: number };
}

export type Played = Pick<Arrangement, 'tracks' | 'master'>;

/** Plays an arrangement, live or for a render. It starts paused, at frame 0. */
export class Mixer {
  private readonly context: MixContext;
  private strips = new Map<string, Strip>();
  /** They play on until their wires have faded. */
  private removed: Strip[] = [];
  /** Every strip after those that it hears, and so the master last. */
  private order: Strip[] = [];
  private readonly master: Strip;
  private readonly limiter: Chain;
  private readonly metronome: Metronome;
  private readonly pauseFrames: number;
  /** Full while playing, and running down to 0 after a pause. */
  private presenceFrames = 0;
  private position = 0;
  /** The position, except that it runs on through the fade after a pause. */
  private clock = 0;
  private isPlaying = false;

  constructor(kernels: Kernels, sampleRateHz: number, arrangement: Played) {
    this.context = {
      kernels,
      sampleRateHz,
      loop: null,
      sources: new Map(),
      scratch: kernels.block(MAX_BLOCK_FRAMES),
      jumpFrames: Math.round(JUMP_SECONDS * sampleRateHz),
      glideFrames: Math.round(GLIDE_SECONDS * sampleRateHz),
    };
    this.limiter = new Chain(kernels, sampleRateHz);
    this.master = new Strip(this.context, this.limiter);
    this.metronome = new Metronome(this.context);
    this.pauseFrames = Math.round(PAUSE_SECONDS * sampleRateHz);
    this.update(arrangement);
  }

  /** The timeline frame that comes out next. Latency is already taken out. */
  get positionFrames(): number {
    return this.position;
  }

  get playing(): boolean {
    return this.isPlaying;
  }

  /** How far past `positionFrames` the sources are read, at most. */
  get lookAheadFrames(): number {
    return Math.max(...this.order.map(({ inLeadFrames }) => inLeadFrames));
  }

  /** A clip without a source is silent. */
  setSource(audioId: string, source: TrackSource | null): void {
    if (source) this.context.sources.set(audioId, source);
    else this.context.sources.delete(audioId);
    for (const strip of this.strips.values()) strip.sourceChanged(audioId);
  }

  /** A track that is the same object as before costs next to nothing. */
  update(arrangement: Played): void {
    const { tracks, master } = arrangement;
    const routes = routesOf(arrangement);
    const previous = this.strips;
    this.strips = new Map();
    for (const track of mixingOrder(tracks, routes).order) {
      const strip = previous.get(track.id) ?? new Strip(this.context);
      previous.delete(track.id);
      strip.setTrack(track, this.clock);
      this.strips.set(track.id, strip);
    }
    for (const strip of previous.values()) strip.wiring.connect([], master);
    this.removed.push(...previous.values());
    this.master.setTrack(createBus('group', { ...master, id: 'master' }), this.clock);
    this.limiter.setChain(master.limiter ? [MASTER_LIMITER] : []);
    this.connect(routes, new Set(liveRoutes(arrangement, routes)));
    this.dropRemoved();
  }

  /** Shows a bus's output, or the master's for null, to `onOutput` in runs of any length, for as long as it exists. */
  listen(busId: string | null, onOutput: (block: StereoBlock, frames: number) => void): void {
    this.stripOf(busId)!.onOutput = onOutput;
  }

  /** The sources must be able to give what lies at the position: it reads `lookAheadFrames` at once. */
  play(): void {
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.clock = this.position;
    if (this.presenceFrames === 0) this.startFromRest();
  }

  /** Fades to silence, tails too, and then costs nothing. */
  pause(): void {
    this.isPlaying = false;
  }

  /** Before frame 0 there is only the metronome, for a count-in. */
  seek(positionFrames: number): void {
    this.position = Math.round(positionFrames);
    if (this.isPlaying) this.clock = this.position;
  }

  /** A loop under `SHORTEST_LOOP_SECONDS` is no loop. */
  setLoop(loop: Loop | null): void {
    const usable = loop && loop.endFrame - loop.startFrame >= SHORTEST_LOOP_SECONDS * this.context.sampleRateHz;
    this.context.loop = usable
      ? { startFrame: Math.round(loop.startFrame), endFrame: Math.round(loop.endFrame) }
      : null;
  }

  /** It joins after the master, so no effect or meter hears it. */
  setMetronome(settings: MetronomeSettings | null): void {
    this.metronome.set(settings);
  }

  /** Overwrites the block with the next frames. */
  process(block: StereoBlock, frames: number): void {
    if (!this.isPlaying && this.presenceFrames === 0) return block.silence(0, frames);
    const { kernels, loop } = this.context;
    const soundingFrames = this.isPlaying ? frames : Math.min(frames, this.presenceFrames);
    for (let done = 0; done < soundingFrames;) {
      const count = this.mixRun(0, Math.min(soundingFrames - done, framesUntilJump(this.clock, loop)));
      block.copyFrom(this.master.block, 0, done, count);
      this.metronome.addTo(block, done, count, this.clock);
      this.clock = advance(this.clock, count, loop);
      done += count;
    }
    block.silence(soundingFrames, frames);
    const direction = this.isPlaying ? 1 : -1;
    fadeBlock(kernels, block, frames, this.presenceFrames, direction, this.pauseFrames);
    this.presenceFrames = Math.max(0, Math.min(this.pauseFrames, this.presenceFrames + direction * frames));
    if (this.isPlaying) this.position = this.clock;
    if (this.removed.length > 0) this.dropRemoved();
  }

  takeMeters(): MixerMeters {
    const take = ({ meter, chain }: Strip): StripMeters => ({
      peaks: meter.take(),
      reductionsDb: chain.takeReductionsDb(),
    });
    return {
      tracks: Object.fromEntries(Array.from(this.strips, ([id, strip]) => [id, take(strip)])),
      master: { ...take(this.master), limiterReductionDb: this.limiter.takeReductionsDb()[MASTER_LIMITER.id] ?? 0 },
    };
  }

  dispose(): void {
    for (const part of [...this.order, this.limiter, this.metronome, this.context.scratch]) part.dispose();
  }

  private stripOf(id: string | null): Strip | undefined {
    return id === null ? this.master : this.strips.get(id);
  }

  /** Each strip runs as far ahead as its slowest route needs, and its other routes are delayed to match. */
  private connect(routes: Route[], live: Set<Route>): void {
    const [routesFrom, routesInto] = [routesBy(routes, 'fromId'), routesBy(routes, 'toId')];
    const leadAtEndOf = (route: Route): number => {
      const { inLeadFrames, chain } = this.stripOf(route.toId)!;
      return inLeadFrames - (route.kind === 'key' ? chain.latencyBefore(route.effectId) : 0);
    };
    const targetOf = (route: Route) => (): StereoBlock | undefined => {
      const strip = this.stripOf(route.toId);
      return route.kind === 'key' ? strip?.keys.get(route.effectId) : strip?.block;
    };
    for (const id of [null, ...[...this.strips.keys()].reverse()]) {
      const strip = this.stripOf(id)!;
      const own = routesFrom(id);
      const kept = own.filter((route) => live.has(route));
      strip.outLeadFrames = Math.max(0, ...own.map(leadAtEndOf));
      strip.listenTo(routesInto(id).flatMap((route) => (route.kind === 'key' ? [route.effectId] : [])));
      strip.connect(
        kept.map((route) => ({
          route,
          delayFrames: strip.outLeadFrames - leadAtEndOf(route),
          target: targetOf(route),
        })),
        !own.length || kept.some(({ kind }) => kind !== 'key'),
      );
    }
  }

  /** Mixes as many frames as every strip can take in one run, and returns how many. */
  private mixRun(earlyFrames: number, mostFrames: number): number {
    const { order, clock } = this;
    let frames = mostFrames;
    for (const strip of order) frames = Math.min(frames, strip.straightFrames(clock, earlyFrames));
    for (const strip of order) strip.clearInputs(frames);
    for (const strip of order) strip.process(clock, earlyFrames, frames);
    return frames;
  }

  private startFromRest(): void {
    for (const strip of this.order) strip.startAt(this.position);
    for (let early = this.lookAheadFrames; early > 0;) early -= this.mixRun(early, Math.min(early, MAX_BLOCK_FRAMES));
    this.metronome.startAt(this.position);
    this.presenceFrames = this.pauseFrames;
  }

  private dropRemoved(): void {
    this.removed = this.removed.filter((strip) => {
      const isSounding = this.presenceFrames > 0 && !strip.wiring.isEmpty;
      if (!isSounding) strip.dispose();
      return isSounding;
    });
    this.order = [...this.removed, ...this.strips.values(), this.master];
  }
}
