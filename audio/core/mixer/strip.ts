import type { Chain } from '../effects/chain.js';
import { Gain } from '../effects/gain.js';
import { chainSettleSeconds } from '../effects/tail.js';
import type { StereoBlock } from '../kernels/kernels.js';
import { PeakMeter } from '../meters/peak-meter.js';
import { MAX_BLOCK_FRAMES } from '../processor.js';
import { panGains, type Track } from './arrangement.js';
import { AutomatedChain } from './automated-chain.js';
import { atLongest, laneOf, PAN_LANE, VOLUME_LANE } from './automation.js';
import { ClipReader, Reel } from './clip-reader.js';
import type { MixContext } from './context.js';
import { Envelope } from './envelope.js';
import { layOut } from './layout.js';
import { advance, framesUntilJump } from './loop.js';
import type { WirePlan } from './wire.js';
import { Wiring } from './wiring.js';

/** Long enough for every glide and fade that a change sets off. */
const STIR_SECONDS = 0.25;

/**
 * One track, bus or the master: its clips or inputs, its chain, then volume and pan. It runs ahead of the mixer's
 * clock by all the latency between it and the speakers. `earlyFrames` counts down the run-up before a start from rest.
 */
export class Strip {
  readonly chain: AutomatedChain;
  readonly meter: PeakMeter;
  /** A bus sums its inputs here. After `process`, it holds the strip's output. */
  readonly block: StereoBlock;
  /** What each effect with a sidechain hears, by the effect's id. */
  readonly keys = new Map<string, StereoBlock>();
  readonly wiring: Wiring;
  /** How far ahead of the clock its output is. */
  outLeadFrames = 0;
  onOutput: ((block: StereoBlock, frames: number) => void) | undefined;
  private track: Track | undefined;
  private readonly reader: ClipReader;
  private readonly fader: Gain;
  private readonly volume: Envelope;
  private readonly pan: Envelope;
  private settleFrames = 0;
  /** An audio track sleeps once this has run out in silence, and then costs next to nothing. */
  private awakeFrames = 0;

  /** Only the master has a `limiter`, which follows its fader. */
  constructor(
    private readonly context: MixContext,
    private readonly limiter?: Chain,
  ) {
    const { kernels, sampleRateHz } = context;
    this.chain = new AutomatedChain(context);
    this.meter = new PeakMeter(kernels);
    this.block = kernels.block(MAX_BLOCK_FRAMES);
    this.wiring = new Wiring(context);
    this.reader = new ClipReader(context);
    this.fader = new Gain(kernels, sampleRateHz, [0, 0]);
    this.volume = new Envelope(context);
    this.pan = new Envelope(context);
  }

  get isBus(): boolean {
    return this.track!.kind !== 'audio';
  }

  get inLeadFrames(): number {
    return this.faderLeadFrames + this.chain.latencyFrames;
  }

  private get faderLeadFrames(): number {
    return this.outLeadFrames + (this.limiter?.latencyFrames ?? 0);
  }

  setTrack(track: Track, clock: number): void {
    const previous = this.track;
    if (track === previous) return;
    this.track = track;
    this.chain.setChannel(track, clock + this.inLeadFrames);
    this.volume.setLane(laneOf(track, VOLUME_LANE));
    this.pan.setLane(laneOf(track, PAN_LANE));
    const settleSeconds = this.chain.mustKeepFollowing ? Infinity : chainSettleSeconds(atLongest(track));
    this.settleFrames = Math.round(settleSeconds * this.context.sampleRateHz);
    if (JSON.stringify(track.clips) !== JSON.stringify(previous?.clips)) this.layOutClips();
    this.stir();
  }

  sourceChanged(audioId: string): void {
    if (this.track!.clips.some((clip) => clip.audioId === audioId)) this.layOutClips();
  }

  listenTo(effectIds: string[]): void {
    for (const [id, block] of this.keys) if (!effectIds.includes(id) && this.keys.delete(id)) block.dispose();
    for (const id of effectIds) if (!this.keys.has(id)) this.keys.set(id, this.context.kernels.block(MAX_BLOCK_FRAMES));
  }

  connect(plans: WirePlan[], isAudible: boolean): void {
    const track = this.track!;
    // A pan lane takes the knob's place.
    const [left, right] = panGains(laneOf(track, PAN_LANE) ? 0 : track.pan);
    this.fader.update(isAudible ? [left * track.volume, right * track.volume] : [0, 0]);
    if (this.wiring.connect(plans, track)) this.stir();
  }

  startAt(position: number): void {
    this.chain.startAt(position);
    this.limiter?.reset();
    this.fader.reset();
    this.reader.startAt(position);
    this.volume.settleAt(position - this.chain.latencyFrames);
    this.pan.settleAt(position - this.chain.latencyFrames);
    this.wiring.startAt(position);
    this.awakeFrames = 0;
    this.stir();
  }

  /** How many frames it can take in one run: nothing about it jumps, wakes or falls asleep within them. */
  straightFrames(clock: number, earlyFrames: number): number {
    const { loop } = this.context;
    const { inLeadFrames, outLeadFrames } = this;
    if (earlyFrames > inLeadFrames) return earlyFrames - inLeadFrames;
    const position = advance(clock, inLeadFrames - earlyFrames, loop);
    if (this.reader.moveTo(position)) this.stir();
    const framesUntilSleepChanges = this.framesUntilSleepChanges(position);
    const isAwake = this.awakeFrames > 0;
    if (isAwake) this.chain.follow(position);
    return Math.min(
      earlyFrames > outLeadFrames ? earlyFrames - outLeadFrames : Infinity,
      framesUntilJump(position, loop),
      framesUntilJump(advance(clock, this.faderLeadFrames - earlyFrames, loop), loop),
      isAwake ? this.chain.framesUntilStep(position) : Infinity,
      framesUntilSleepChanges,
    );
  }

  clearInputs(frames: number): void {
    if (this.isBus) this.block.silence(0, frames);
    if (this.keys.size > 0) for (const key of this.keys.values()) key.silence(0, frames);
  }

  /** Call `straightFrames` first, and stay within it. */
  process(clock: number, earlyFrames: number, frames: number): void {
    if (earlyFrames > this.inLeadFrames) return;
    const { block, wiring } = this;
    const position = advance(clock, this.faderLeadFrames - earlyFrames, this.context.loop);
    if (this.awakeFrames <= 0) return this.sleep(position, frames);
    this.awakeFrames -= frames;
    if (!this.isBus) {
      block.silence(0, frames);
      this.reader.addTo(block, 0, frames);
    } else this.reader.skip(frames);
    this.chain.process(block, frames, this.keys);
    const isOut = earlyFrames <= this.outLeadFrames;
    if (isOut) wiring.carry(true, block, frames, position);
    this.fader.process(block, frames);
    this.volume.process(block, frames, position);
    this.pan.process(block, frames, position);
    this.limiter?.process(block, frames);
    this.meter.process(block, frames);
    if (!isOut) return;
    wiring.carry(false, block, frames, position);
    this.onOutput?.(block, frames);
  }

  dispose(): void {
    for (const part of [this.chain, this.fader, this.block, this.wiring, ...this.keys.values()]) part.dispose();
  }

  private layOutClips(): void {
    const { sources, sampleRateHz } = this.context;
    const regions = layOut(this.track!.clips, (audioId) => sources.get(audioId)?.lengthFrames ?? 0, sampleRateHz);
    this.reader.reel = new Reel(regions.map((region) => ({ ...region, source: sources.get(region.audioId)! })));
  }

  private stir(): void {
    this.awakeFrames = Math.max(this.awakeFrames, Math.round(STIR_SECONDS * this.context.sampleRateHz));
  }

  private framesUntilSleepChanges(position: number): number {
    if (this.isBus || this.keys.size > 0 || this.settleFrames === Infinity) {
      this.awakeFrames = Math.max(this.settleFrames, MAX_BLOCK_FRAMES);
      return Infinity;
    }
    const { reel } = this.reader;
    const region = reel.regions[reel.firstAt(position)];
    const wakeFrame = region ? region.start - this.chain.catchUpFrames : Infinity;
    if (wakeFrame <= position) {
      this.awakeFrames = region.end - position + this.settleFrames;
      return region.end - position;
    }
    return Math.min(wakeFrame - position, this.awakeFrames || Infinity);
  }

  private sleep(position: number, frames: number): void {
    this.reader.skip(frames);
    this.chain.rest(frames);
    this.volume.settleAt(position + frames);
    this.pan.settleAt(position + frames);
    this.wiring.rest(position + frames);
  }
}
