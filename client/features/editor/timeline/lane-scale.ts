// How each kind of automation lane is named, drawn and read out.
import { dbToGain, gainToDb } from '../../../../audio/core/decibels';
import { type Channel, isBus, type Track } from '../../../../audio/core/mixer/arrangement';
import {
  asNumber,
  type EffectTarget,
  effectTargetOf,
  lanesOfEffect,
  MAX_LANE_GAIN,
  PAN_LANE,
  restingValueOf,
  sendLane,
  settingOf,
  VOLUME_LANE,
} from '../../../../audio/core/mixer/automation';
import { clamp } from '../../../../audio/core/statistics';
import { formatSetting, parameterName } from '../../effects/format-parameter';
import { placeOf, valueAt } from '../../effects/parameter-scale';
import { texts as effectTexts } from '../../effects/texts';
import { formatPan, formatVolumeDb } from '../fader';
import { texts } from '../texts';

export interface LaneScale {
  name: string;
  /** What it is where the lane has no points. */
  resting: number;
  curve: 'linear' | 'log';
  /** From 0 at the bottom of the lane to 1 at the top, and back. */
  placeOf(value: number): number;
  valueAt(place: number): number;
  format(value: number): string;
}

const GAIN: Omit<LaneScale, 'name'> = {
  resting: 1,
  curve: 'linear',
  placeOf: (gain) => Math.cbrt(gain / MAX_LANE_GAIN),
  valueAt: (place) =>
    Math.min(MAX_LANE_GAIN, dbToGain(Math.round(2 * gainToDb(MAX_LANE_GAIN * clamp(place, 0, 1) ** 3)) / 2)),
  format: formatVolumeDb,
};

export const nameOfSetting = ({ name, bandIndex }: EffectTarget): string =>
  bandIndex === null ? parameterName(name) : texts.t('ofBand', { number: bandIndex + 1, name: parameterName(name) });

function effectScale(target: EffectTarget): LaneScale {
  const parameter = asNumber(target.parameter);
  return {
    name: `${effectTexts.t(`type.${target.item.type}`)} · ${nameOfSetting(target)}`,
    resting: restingValueOf(target),
    curve: parameter.scale,
    placeOf: (value) => placeOf(parameter, clamp(value, parameter.min, parameter.max)),
    valueAt: (place) => valueAt(parameter, place),
    format: (value) => formatSetting(target.parameter, settingOf(target, value)),
  };
}

/** Undefined for a lane whose effect or send is gone. */
export function scaleOf(
  channel: Channel | Track,
  laneId: string,
  buses: Pick<Track, 'id' | 'name'>[],
): LaneScale | undefined {
  if (laneId === VOLUME_LANE) return { ...GAIN, name: texts.t('volume') };
  if (laneId === PAN_LANE && 'pan' in channel) {
    const valueAt = (place: number): number => Math.round(100 - 200 * clamp(place, 0, 1)) / 100;
    return {
      name: texts.t('pan'),
      resting: channel.pan,
      curve: 'linear',
      placeOf: (pan) => (1 - pan) / 2,
      valueAt,
      format: formatPan,
    };
  }
  const bus =
    'sends' in channel &&
    buses.find(({ id }) => sendLane(id) === laneId && channel.sends.some((send) => send.id === id));
  if (bus) return { ...GAIN, name: texts.t('sendTo', { name: bus.name }) };
  const target = effectTargetOf(channel.fxChain, laneId);
  return target && effectScale(target);
}

export const possibleLanesOf = (channel: Channel | Track): string[] => [
  VOLUME_LANE,
  ...('sends' in channel ? [PAN_LANE, ...channel.sends.map(({ id }) => sendLane(id))] : []),
  ...channel.fxChain.flatMap(lanesOfEffect),
];

export const busNamesOf = ({ tracks }: { tracks: Track[] }): Pick<Track, 'id' | 'name'>[] =>
  tracks.filter(isBus).map(({ id, name }) => ({ id, name }));
