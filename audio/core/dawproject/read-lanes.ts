// A DAWproject's automation, whose values are absolute, as our lanes.
import { type Master, MAX_TIMELINE_SECONDS, MAX_VOLUME, newId, type Point, type Track } from '../mixer/arrangement.js';
import { inTimeOrder, isGainLane, MAX_LANE_GAIN, sendLane } from '../mixer/automation.js';
import { clamp } from '../statistics.js';
import type { Element } from '../xml.js';
import type { Account } from './losses.js';
import { inMeasure } from './native-devices.js';
import type { Binding } from './read-structure.js';
import type { Scope } from './read-timeline.js';
import { numberOf } from './time.js';

/** A value that holds and then jumps takes this long over it, or it would click. */
const STEP_SECONDS = 0.003;
/** A fade in decibels is a curve, and ours are straight. */
const CURVE_STEPS = 8;
const SILENT_DB = -120;
const LARGEST_VALUE = 1e6;

export function addPoints(
  { channel, laneId, measure, unit: ownUnit, offset }: Binding,
  lane: Element,
  scope: Scope,
): void {
  const unit = lane.attributes.unit ?? ownUnit;
  const given = lane.children
    .filter(({ tag }) => tag !== 'Target')
    .map((point) => ({
      seconds: scope.clock.secondsAt(numberOf(point, 'time') ?? 0),
      value: Math.max(unit === 'decibel' ? SILENT_DB : -Infinity, numberOf(point, 'value') ?? 0),
      glides: point.attributes.interpolation === 'linear',
    }))
    .sort((a, b) => a.seconds - b.seconds);
  const points = given.flatMap(({ seconds, value, glides }, index) => {
    const next = given[index + 1];
    if (!next || next.value === value) return [[seconds, value]];
    if (!glides)
      return [
        [seconds, value],
        [Math.max(seconds, next.seconds - STEP_SECONDS), value],
      ];
    const length = measure === 'gain' && unit === 'decibel' ? CURVE_STEPS : 1;
    return Array.from({ length }, (_, step) => [
      seconds + ((next.seconds - seconds) * step) / length,
      value + ((next.value - value) * step) / length,
    ]);
  });
  let own = channel.automation.find(({ id }) => id === laneId);
  if (!own) channel.automation.push((own = { id: laneId, points: [] }));
  for (const [seconds, value] of points) {
    if (seconds < scope.fromSeconds - 1e-6 || seconds > scope.toSeconds + 1e-6) continue;
    const converted = clamp(inMeasure(measure, value, unit) + offset, -LARGEST_VALUE, LARGEST_VALUE) || 0;
    own.points.push({ id: newId(), seconds: clamp(seconds, 0, MAX_TIMELINE_SECONDS), value: converted });
  }
}

/** Our volume and send lanes multiply their fader, which is raised where it is too low for the lane to reach. */
export function relateToFaders(channel: Track | Master, account: Account): void {
  for (const lane of channel.automation.filter(({ id }) => isGainLane(id))) {
    const send = 'sends' in channel ? channel.sends.find(({ id }) => sendLane(id) === lane.id) : undefined;
    const highest = lane.points.reduce((most, { value }) => Math.max(most, value), 0);
    const resting = send?.level ?? channel.volume;
    const fader =
      highest > resting * MAX_LANE_GAIN * (1 + 1e-9) ? clamp(highest / MAX_LANE_GAIN, 1, MAX_VOLUME) : resting;
    if (send) send.level = fader;
    else channel.volume = fader;
    const range = { min: 0, max: MAX_LANE_GAIN };
    const related = (point: Point): Point => ({
      ...point,
      value: fader ? account.clamp(point.value / fader, range, 'name' in channel ? channel.name : '') : 1,
    });
    lane.points = inTimeOrder(lane.points).map(related);
  }
}
