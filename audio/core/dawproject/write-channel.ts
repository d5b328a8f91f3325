// A track's, a bus's or the master's strip as a DAWproject `Channel`, with its lanes.
import type { ChainItem } from '../effects/parameters.js';
import { type Channel, MASTER_CEILING_DBTP, MAX_VOLUME, type Track } from '../mixer/arrangement.js';
import {
  asNumber,
  effectLane,
  effectTargetOf,
  inTimeOrder,
  laneOf,
  lanesOfEffect,
  MAX_LANE_GAIN,
  PAN_LANE,
  restingValueOf,
  sendLane,
  VOLUME_LANE,
} from '../mixer/automation.js';
import { type Element, element } from '../xml.js';
import {
  BAND_PARAMETERS,
  BAND_TYPES,
  deviceIdOf,
  MASTER_LIMITER_ID,
  type Measure,
  NATIVE_DEVICES,
  type NativeParameter,
  SIDECHAIN_PARAMETER,
  VENDOR,
  WRITTEN,
} from './native-devices.js';

const ROLES = { audio: 'regular', group: 'submix', return: 'effect' };
export const MASTER_CHANNEL_ID = 'channel-master';

export class ChannelWriter {
  /** One for each parameter written so far that has a lane. */
  readonly lanes: Element[] = [];
  private parameterCount = 0;

  constructor(
    private readonly id: string,
    private readonly channel: Channel,
    private readonly tracks: Track[],
  ) {}

  writeTrack(track: Track): Element {
    const { kind, mute, solo, pan, outputId, sends } = track;
    const written = sends.flatMap(({ id, level, preFader }) => {
      const destination = this.busChannelId(id);
      const attributes = { destination, type: preFader ? 'pre' : 'post' };
      return destination ? [element('Send', attributes, [this.level(sendLane(id), level)])] : [];
    });
    const destination = this.busChannelId(outputId) ?? MASTER_CHANNEL_ID;
    return element('Channel', { id: this.id, audioChannels: 2, role: ROLES[kind], solo, destination }, [
      this.devices(),
      element('Mute', { name: 'Mute', value: mute }),
      this.parameter('Pan', PAN_LANE, 'pan', pan, { min: 0, max: 1 }),
      written.length > 0 && element('Sends', {}, written),
      this.level(VOLUME_LANE, track.volume),
    ]);
  }

  writeMaster(hasLimiter: boolean): Element {
    const threshold = element('Threshold', { unit: 'decibel', value: MASTER_CEILING_DBTP });
    const limiter = hasLimiter && element('Limiter', deviceAttributes('Limiter', MASTER_LIMITER_ID), [threshold]);
    const children = [this.devices(limiter), this.level(VOLUME_LANE, this.channel.volume)];
    return element('Channel', { id: this.id, audioChannels: 2, role: 'master' }, children);
  }

  private busChannelId(busId: string | null): string | undefined {
    const index = this.tracks.findIndex(({ id, kind }) => id === busId && kind !== 'audio');
    return index < 0 ? undefined : `channel-${index}`;
  }

  /** The format's lanes are absolute, where ours multiply the fader. */
  private level(laneId: string, gain: number): Element {
    const max = laneOf(this.channel, laneId) ? MAX_VOLUME * MAX_LANE_GAIN : MAX_VOLUME;
    return this.parameter('Volume', laneId, 'gain', gain, { min: 0, max }, gain);
  }

  private parameter(tag: string, laneId: string, measure: Measure, value: number, more = {}, factor = 1): Element {
    const { unit, convert } = WRITTEN[measure];
    const id = `${this.id}-${this.parameterCount++}`;
    const points = inTimeOrder(laneOf(this.channel, laneId)?.points ?? []).map((point) =>
      element('RealPoint', { time: point.seconds, value: convert(factor * point.value), interpolation: 'linear' }),
    );
    if (points.length) this.lanes.push(element('Points', { unit }, [element('Target', { parameter: id }), ...points]));
    return element(tag, { id, name: tag, unit, value: convert(value), ...more });
  }

  private devices(last: Element | false = false): Element | false {
    const devices = element('Devices', {}, [...this.channel.fxChain.map((item) => this.device(item)), last]);
    return devices.children.length > 0 && devices;
  }

  /** Whatever the format has no element for goes under `Parameters`, by our own name. */
  private device(item: ChainItem): Element {
    const native = NATIVE_DEVICES[item.type];
    const unwritten = new Set(lanesOfEffect(item));
    const write = ([tag, setting, measure]: NativeParameter, prefix = ''): Element => {
      const laneId = effectLane(item.id, prefix + setting);
      unwritten.delete(laneId);
      return this.parameter(tag, laneId, measure, restingValueOf(effectTargetOf([item], laneId)!));
    };
    const bands = (item.type === 'EQ' ? item.settings.bands : []).map(({ type }, order) =>
      element(
        'Band',
        { type: BAND_TYPES[type], order },
        BAND_PARAMETERS.map((parameter) => write(parameter, `bands.${order}.`)),
      ),
    );
    const natives = (native?.parameters ?? []).map((parameter) => write(parameter));
    const makeUp =
      item.type === 'Limiter' &&
      element('OutputGain', { unit: 'decibel', value: item.settings.ceiling - item.settings.threshold });
    const own = [...unwritten].map((laneId) => {
      const target = effectTargetOf([item], laneId)!;
      const { min, max } = asNumber(target.parameter);
      const name = laneId.slice(effectLane(item.id, '').length);
      return this.parameter('RealParameter', laneId, 'plain', restingValueOf(target), { name, min, max });
    });
    const sourceId = this.channel.sidechains.find(({ id }) => id === item.id)?.sourceId;
    const source = this.tracks.findIndex(({ id }) => id === sourceId);
    return element(native?.tag ?? 'Device', deviceAttributes(item.type, deviceIdOf(item.type)), [
      element('Parameters', {}, [
        ...own,
        source >= 0 && element('IntegerParameter', { name: SIDECHAIN_PARAMETER, value: source }),
      ]),
      element('Enabled', { value: item.enabled }),
      ...bands,
      makeUp,
      ...natives,
    ]);
  }
}

const deviceAttributes = (name: string, deviceID: string): Record<string, unknown> => ({
  name,
  deviceName: name,
  deviceID,
  deviceRole: 'audioFX',
  deviceVendor: VENDOR,
  loaded: true,
});
