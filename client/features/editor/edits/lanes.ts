// Changes to automation. A null channel is the master.
import { dbToGain } from '../../../../audio/core/decibels';
import { MAX_TIMELINE_SECONDS, newId, type Point } from '../../../../audio/core/mixer/arrangement';
import { inTimeOrder, MAX_LANE_GAIN, valueAt, VOLUME_LANE } from '../../../../audio/core/mixer/automation';
import type { Stretch } from './clips';
import { type Change, changeChannel, withEntry, without } from './tracks';

/** A raised range is reached in this time, just outside it. */
const RAMP_SECONDS = 0.02;

export const changePoints = (channelId: string | null, laneId: string, change: (points: Point[]) => Point[]): Change =>
  changeChannel(channelId, ({ automation }) => {
    const points = change(automation.find(({ id }) => id === laneId)?.points ?? []);
    return { automation: withEntry(automation, { id: laneId, points }) };
  });

export const addLane = (channelId: string | null, laneId: string): Change =>
  changePoints(channelId, laneId, (points) => points);

export const removeLane = (channelId: string | null, laneId: string): Change =>
  changeChannel(channelId, ({ automation }) => ({ automation: without(automation, laneId) }));

export const setPoint = (channelId: string | null, laneId: string, point: Point): Change =>
  changePoints(channelId, laneId, (points) => withEntry(points, point));

export const removePoint = (channelId: string | null, laneId: string, pointId: string): Change =>
  changePoints(channelId, laneId, (points) => without(points, pointId));

/** Whatever the volume lane does within the stretch, it then does so many dB higher. Outside, it stays. */
export const raiseVolume = (channelId: string | null, { fromSeconds, toSeconds }: Stretch, gainDb: number): Change =>
  changePoints(channelId, VOLUME_LANE, (points) => {
    const sorted = inTimeOrder(points);
    const raised = (point: Point): Point => ({
      ...point,
      value: Math.min(MAX_LANE_GAIN, point.value * dbToGain(gainDb)),
    });
    const [before, after] = [fromSeconds - RAMP_SECONDS, toSeconds + RAMP_SECONDS];
    const edges = [before, fromSeconds, toSeconds, after]
      .filter(
        (seconds) =>
          seconds >= 0 && seconds <= MAX_TIMELINE_SECONDS && !points.some((point) => point.seconds === seconds),
      )
      .map((seconds) => ({ id: newId(), seconds, value: sorted.length ? valueAt(sorted, seconds) : 1 }));
    return [...points, ...edges].flatMap((point) => {
      if (point.seconds >= fromSeconds && point.seconds <= toSeconds) return [raised(point)];
      return point.seconds > before && point.seconds < after ? [] : [point];
    });
  });
