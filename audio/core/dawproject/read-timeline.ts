// Flattens a DAWproject's nested lanes, clips, loops and warps into what sounds when, in the song's seconds.
import { MAX_CLIPS, MAX_TIMELINE_SECONDS } from '../mixer/arrangement.js';
import { valueAt } from '../mixer/automation.js';
import { clamp } from '../statistics.js';
import { childOf, type Element } from '../xml.js';
import type { Account } from './losses.js';
import { inMeasure } from './native-devices.js';
import { tooLarge } from './refusals.js';
import { type Clock, flagOf, numberOf } from './time.js';

/** Loops within loops, and clips that name each other, multiply. */
const MOST_VISITS = 500_000;
const MOST_DEPTH = 32;
/** Audio that the tempo would play this much faster or slower counts as stretched. */
const STRETCH_SHARE = 0.002;

/** The stretch of the song in which some content is heard. */
export interface Scope {
  clock: Clock;
  trackId: string | undefined;
  fromSeconds: number;
  toSeconds: number;
  fadeInSeconds: number;
  fadeOutSeconds: number;
  gain: number;
}

export interface TimelineListener {
  /** `offsetSeconds` of the file plays at the scope's start. */
  onAudio(file: Element, offsetSeconds: number, scope: Scope): void;
  onNotes(notes: Element, scope: Scope): void;
  onPoints(points: Element, scope: Scope): void;
  onMarkers(markers: Element, scope: Scope): void;
  trackNameOf(scope: Scope): string | undefined;
}

const isGainLane = (element: Element): boolean => childOf(element, 'Target')?.attributes.expression === 'gain';

export class TimelineReader {
  private readonly byId = new Map<string | undefined, Element>();
  private visits = 0;

  constructor(
    root: Element,
    private readonly listener: TimelineListener,
    private readonly account: Account,
  ) {
    const index = (element: Element): void => {
      if (element.attributes.id) this.byId.set(element.attributes.id, element);
      element.children.forEach(index);
    };
    index(root);
  }

  readSong(timeline: Element | undefined, clock: Clock): void {
    const whole = { fromSeconds: 0, toSeconds: MAX_TIMELINE_SECONDS, fadeInSeconds: 0, fadeOutSeconds: 0 };
    if (timeline) this.read(timeline, { ...whole, clock, trackId: undefined, gain: 1 }, 0);
  }

  private count(visits: number, depth: number): void {
    if ((this.visits += visits) > MOST_VISITS || depth > MOST_DEPTH) throw tooLarge('clips', MAX_CLIPS);
  }

  private read(timeline: Element, outer: Scope, depth: number): void {
    const { listener } = this;
    const { tag, attributes, children } = timeline;
    this.count(1 + children.length, depth);
    const scope = {
      ...outer,
      clock: outer.clock.inUnit(tag === 'Audio' ? 'seconds' : attributes.timeUnit),
      trackId: attributes.track ?? outer.trackId,
    };
    if (tag === 'Lanes') {
      const gain = scope.gain * this.gainIn(children.find(isGainLane), scope);
      for (const lane of children) if (!isGainLane(lane)) this.read(lane, { ...scope, gain }, depth + 1);
    } else if (tag === 'Clips') for (const clip of children) this.readClip(clip, scope, depth + 1);
    else if (tag === 'Audio') listener.onAudio(timeline, scope.clock.timeAt(scope.fromSeconds), scope);
    else if (tag === 'Warps') this.readWarps(timeline, scope, depth + 1);
    else if (tag === 'Notes') listener.onNotes(timeline, scope);
    else if (tag === 'Points') listener.onPoints(timeline, scope);
    else if (/^markers$/i.test(tag)) listener.onMarkers(timeline, scope);
    else if (tag === 'Video') this.account.note('video');
  }

  /** A clip has one gain here, so a curve is taken at its first point. */
  private gainIn(lane: Element | undefined, scope: Scope): number {
    const values = (lane?.children ?? []).flatMap((point) => numberOf(point, 'value') ?? []);
    if (new Set(values).size > 1) this.account.note('automation', this.listener.trackNameOf(scope));
    return values.length ? inMeasure('gain', values[0], lane!.attributes.unit) : 1;
  }

  private readClip(clip: Element, outer: Scope, depth: number): void {
    const content = clip.children[0] ?? this.byId.get(clip.attributes.reference);
    if (!flagOf(clip, 'enable', true)) return this.account.note('mutedClips', this.listener.trackNameOf(outer));
    if (!content) return;
    const [time = 0, duration, playStart = 0, playStop, loopStart = 0, loopEnd = Infinity] = [
      'time',
      'duration',
      'playStart',
      'playStop',
      'loopStart',
      'loopEnd',
    ].map((name) => numberOf(clip, name));
    const startSeconds = outer.clock.secondsAt(time);
    let clock = outer.clock.from(startSeconds, playStart, clip.attributes.contentTimeUnit);
    const endSeconds =
      duration === undefined ? clock.secondsAt(playStop ?? Infinity) : outer.clock.secondsAt(time + duration);
    const fadeClock = (at: number): Clock => outer.clock.from(at, 0, clip.attributes.fadeTimeUnit);
    const [fadeIn = 0, fadeOut = 0] = ['fadeInTime', 'fadeOutTime'].map((name) => numberOf(clip, name));
    const isInSeconds = fadeClock(0).unit === 'seconds';
    const fadeInSeconds = isInSeconds ? fadeIn : fadeClock(startSeconds).secondsAt(fadeIn) - startSeconds;
    const fadeOutSeconds = isInSeconds ? fadeOut : endSeconds - fadeClock(endSeconds).secondsAt(-fadeOut) || 0;
    // A negative fade-in is a crossfade, which begins before the clip's own time.
    const own = {
      fromSeconds: startSeconds + Math.min(0, fadeInSeconds),
      toSeconds: endSeconds,
      fadeInSeconds: Math.abs(fadeInSeconds),
      fadeOutSeconds: Math.abs(fadeOutSeconds),
    };
    if (own.fromSeconds > MAX_TIMELINE_SECONDS) this.account.note('clamped', this.listener.trackNameOf(outer));
    const scope = narrowed(outer, own);
    const isLooped = loopEnd > Math.max(loopStart, playStart) && loopEnd < Infinity;
    for (let fromSeconds = own.fromSeconds; fromSeconds < scope.toSeconds - 1e-6;) {
      this.count(1, depth);
      const jumpSeconds = isLooped ? clock.secondsAt(loopEnd) : Infinity;
      const toSeconds = jumpSeconds < scope.toSeconds - 1e-6 ? jumpSeconds : Infinity;
      const pass = narrowed(scope, { fromSeconds, toSeconds, fadeInSeconds: 0, fadeOutSeconds: 0 });
      if (pass.toSeconds > pass.fromSeconds) this.read(content, { ...pass, clock }, depth + 1);
      clock = clock.from((fromSeconds = toSeconds), loopStart);
    }
  }

  /** Audio is not stretched here, so it is only begun at the right place. */
  private readWarps(warps: Element, scope: Scope, depth: number): void {
    const content = warps.children.find(({ tag }) => tag !== 'Warp');
    // A lane whose time is in the unit of the scope's clock, which may be beats.
    const points = warps.children
      .filter(({ tag }) => tag === 'Warp')
      .map((warp) => ({ id: '', seconds: numberOf(warp, 'time') ?? 0, value: numberOf(warp, 'contentTime') ?? 0 }))
      .sort((a, b) => a.seconds - b.seconds);
    if (!content || !points.length) return;
    const heard = points.map(({ seconds: time }) =>
      clamp(scope.clock.secondsAt(time), scope.fromSeconds, scope.toSeconds),
    );
    const contentAt = (seconds: number): number => valueAt(points, scope.clock.timeAt(seconds));
    const [anchorSeconds] = heard;
    const isStretched = heard.some(
      (seconds) =>
        Math.abs(contentAt(seconds) - contentAt(anchorSeconds) - (seconds - anchorSeconds)) >
        STRETCH_SHARE * (seconds - anchorSeconds) + 1e-4,
    );
    if (isStretched) this.account.note('stretch', this.listener.trackNameOf(scope));
    const clock = scope.clock.from(anchorSeconds, contentAt(anchorSeconds), warps.attributes.contentTimeUnit);
    this.read(content, { ...scope, clock }, depth);
  }
}

/** An end keeps the fades of whichever of the two it belongs to. */
function narrowed(
  outer: Scope,
  inner: Pick<Scope, 'fromSeconds' | 'toSeconds' | 'fadeInSeconds' | 'fadeOutSeconds'>,
): Scope {
  const fromSeconds = Math.max(outer.fromSeconds, inner.fromSeconds);
  const toSeconds = Math.min(outer.toSeconds, inner.toSeconds);
  const fadeAt = (
    edge: 'fromSeconds' | 'toSeconds',
    seconds: number,
    fade: 'fadeInSeconds' | 'fadeOutSeconds',
  ): number => Math.max(...[outer, inner].map((one) => (Math.abs(one[edge] - seconds) < 1e-6 ? one[fade] : 0)));
  const fades = {
    fadeInSeconds: fadeAt('fromSeconds', fromSeconds, 'fadeInSeconds'),
    fadeOutSeconds: fadeAt('toSeconds', toSeconds, 'fadeOutSeconds'),
  };
  return { ...outer, fromSeconds, toSeconds, ...fades };
}
