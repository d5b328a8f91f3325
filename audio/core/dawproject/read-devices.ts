// A DAWproject channel's devices as our effects.
import {
  type ChainItem,
  createChainItem,
  EFFECT_PARAMETERS,
  EFFECT_TYPES,
  EFFECTS,
  type EffectType,
  MAX_CHAIN_EFFECTS,
} from '../effects/parameters.js';
import { defaultsOf } from '../effects/definition.js';
import { asNumber, effectLane, effectTargetOf, withSetting } from '../mixer/automation.js';
import { childOf, type Element } from '../xml.js';
import type { Account } from './losses.js';
import {
  BAND_PARAMETERS,
  BAND_TYPES,
  deviceIdOf,
  inMeasure,
  MASTER_LIMITER_ID,
  type Measure,
  NATIVE_DEVICES,
  SIDECHAIN_PARAMETER,
} from './native-devices.js';
import { flagOf, numberOf } from './time.js';

/** Tells the reader of automation which lane a parameter has, and how to read its values. */
export type Bind = (parameter: Element | undefined, laneId: string, measure: Measure, offset?: number) => void;

export interface Devices {
  fxChain: ChainItem[];
  /** By the effect's id: the place of the track that it listens to. */
  sidechains: [effectId: string, trackIndex: number][];
  hasMasterLimiter: boolean;
}

export function valueOf(parameter: Element | undefined, measure: Measure): number | undefined {
  const value = numberOf(parameter, 'value');
  return value === undefined ? undefined : inMeasure(measure, value, parameter!.attributes.unit);
}

const typeOf = ({ tag, attributes }: Element): EffectType | undefined =>
  EFFECT_TYPES.find((type) => deviceIdOf(type) === attributes.deviceID) ??
  EFFECT_TYPES.find((type) => NATIVE_DEVICES[type]?.tag === tag);

/** Our effects have no input gain, and our limiter no output gain, so those move the other settings. */
function offsetsOf(type: EffectType, device: Element): Record<string, number> {
  const inputDb = valueOf(childOf(device, 'InputGain'), 'dB') ?? 0;
  return type === 'EQ' ? { outputGain: inputDb } : { threshold: -inputDb, makeupGain: inputDb };
}

function readEffect(type: EffectType, id: string, device: Element, bind: Bind, account: Account): ChainItem {
  const name = device.attributes.deviceName ?? type;
  const own = device.attributes.deviceID === deviceIdOf(type) ? (childOf(device, 'Parameters')?.children ?? []) : [];
  const given = device.children.filter(
    (band) => band.tag === 'Band' && flagOf(childOf(band, 'Enabled'), 'value', true),
  );
  const typeOfBand = ({ attributes }: Element): string | undefined =>
    Object.entries(BAND_TYPES).find(([, native]) => native === attributes.type)?.[0];
  const { bands: list } = EFFECTS[type];
  const bands = given.filter(typeOfBand).slice(0, list?.most);
  const isInexact =
    flagOf(childOf(device, 'AutoMakeup'), 'value', false) ||
    (type === 'Gate' && (numberOf(childOf(device, 'Ratio'), 'value') ?? 100) < 100);
  if (bands.length < given.length || isInexact) account.note('approximated', name);

  let item = { ...createChainItem(type, id), enabled: flagOf(childOf(device, 'Enabled'), 'value', true) } as ChainItem;
  if (list) {
    const ownCount = new Set(own.flatMap(({ attributes }) => /^bands\.\d+/.exec(attributes.name ?? '') ?? [])).size;
    const length = Math.min(list.most, Math.max(list.least, bands.length, ownCount));
    const rows = Array.from({ length }, (_, index) => ({
      ...defaultsOf(list.parameters),
      ...(bands[index] && { type: typeOfBand(bands[index]) }),
    }));
    item = { ...item, settings: { ...item.settings, bands: rows } } as ChainItem;
  }
  function set(setting: string, value: number | undefined): void {
    const target = effectTargetOf([item], effectLane(id, setting));
    if (target && value !== undefined)
      item = withSetting(item, target, account.clamp(+value.toPrecision(12), asNumber(target.parameter), name));
  }
  function read(parameter: Element | undefined, setting: string, measure: Measure, offset = 0): void {
    const value = valueOf(parameter, measure) ?? (setting.endsWith('Gain') ? 0 : undefined);
    // A gate that closes fully is as good as ours at its lowest.
    if (value !== undefined)
      set(setting, setting === 'floor' ? Math.max(value, EFFECT_PARAMETERS.Gate.floor.min) : value + offset);
    bind(parameter, effectLane(id, setting), measure, offset);
  }
  const offsets = offsetsOf(type, device);
  for (const [tag, setting, measure] of NATIVE_DEVICES[type]?.parameters ?? [])
    read(childOf(device, tag), setting, measure, offsets[setting]);
  bands.forEach((band, index) =>
    BAND_PARAMETERS.forEach(([tag, setting, measure]) =>
      read(childOf(band, tag), `bands.${index}.${setting}`, measure),
    ),
  );
  if (type === 'Limiter')
    set(
      'ceiling',
      ['Threshold', 'OutputGain'].reduce((sum, tag) => sum + (valueOf(childOf(device, tag), 'dB') ?? 0), 0),
    );
  for (const parameter of own) read(parameter, parameter.attributes.name ?? '', 'plain');
  return item;
}

export function readDevices(channel: Element, bind: Bind, account: Account): Devices {
  const devices: Devices = { fxChain: [], sidechains: [], hasMasterLimiter: false };
  for (const device of childOf(channel, 'Devices')?.children ?? []) {
    const { deviceID, deviceName = device.tag, deviceRole } = device.attributes;
    const type = typeOf(device);
    if (deviceID === MASTER_LIMITER_ID) devices.hasMasterLimiter = true;
    else if (!type || devices.fxChain.length === MAX_CHAIN_EFFECTS) {
      if (deviceRole !== 'analyzer') account.note(deviceRole === 'instrument' ? 'instrument' : 'plugin', deviceName);
    } else {
      const id = `effect-${devices.fxChain.length + 1}`;
      devices.fxChain.push(readEffect(type, id, device, bind, account));
      const key = childOf(device, 'Parameters')?.children.find(
        ({ attributes }) => attributes.name === SIDECHAIN_PARAMETER,
      );
      if (key && deviceID === deviceIdOf(type)) devices.sidechains.push([id, numberOf(key, 'value') ?? -1]);
    }
  }
  return devices;
}
