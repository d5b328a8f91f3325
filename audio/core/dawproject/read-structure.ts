// A DAWproject's tracks and channels as our tracks, buses and master, still without clips and lanes.
import {
  createArrangement,
  createTrack,
  type Master,
  MAX_BUSES,
  MAX_TRACK_NAME_LENGTH,
  MAX_TRACKS,
  MAX_VOLUME,
  newId,
  type Track,
  type TrackKind,
} from '../mixer/arrangement.js';
import { PAN_LANE, sendLane, VOLUME_LANE } from '../mixer/automation.js';
import { hasLoop } from '../mixer/routing.js';
import { oneLine } from '../one-line.js';
import { childOf, type Element } from '../xml.js';
import type { Account } from './losses.js';
import { tooLarge } from './refusals.js';
import type { Measure } from './native-devices.js';
import { type Bind, readDevices, valueOf } from './read-devices.js';
import { flagOf } from './time.js';

const KINDS: Record<string, TrackKind> = { submix: 'group', effect: 'return' };
const VOLUME = { min: 0, max: MAX_VOLUME };

/** What a parameter of the file has become. */
export interface Binding {
  channel: Track | Master;
  laneId: string;
  measure: Measure;
  unit: string | undefined;
  offset: number;
}

export interface Structure {
  tracks: Track[];
  master: Master;
  /** By the file's id of a track or of its channel. */
  trackById: Map<string | undefined, Track>;
  bindings: Map<string | undefined, Binding>;
}

export const nameOf = (text = ''): string => oneLine(text).normalize().slice(0, MAX_TRACK_NAME_LENGTH).toWellFormed();

/** Each channel with its track, depth first. A folder that has no channel is only its tracks. */
const stripsIn = (parent: Element | undefined): { holder: Element; channel: Element }[] =>
  (parent?.children ?? []).flatMap((child) => {
    if (child.tag === 'Channel') return [{ holder: parent!.tag === 'Track' ? parent! : child, channel: child }];
    return child.tag === 'Track' ? stripsIn(child) : [];
  });

export function readStructure(root: Element, account: Account): Structure {
  const all = stripsIn(childOf(root, 'Structure'));
  if (all.length > MAX_TRACKS + MAX_BUSES + 1) throw tooLarge('tracks', MAX_TRACKS);
  const { master } = createArrangement([], { limiter: false });
  const structure: Structure = { tracks: [], master, trackById: new Map(), bindings: new Map() };
  const { tracks, trackById, bindings } = structure;
  // Some programs give a group's own output the role of master too.
  const main = all.findLast(({ channel: { attributes } }) => attributes.role === 'master' && !attributes.destination);
  const sendsOf = (channel: Element): Element[] => childOf(channel, 'Sends')?.children ?? [];
  const fedIds = new Set(
    all.flatMap(({ channel }) => [channel, ...sendsOf(channel)].map(({ attributes }) => attributes.destination ?? '')),
  );
  const strips = all.filter((strip) => strip !== main && strip.channel.attributes.role !== 'vca');
  if (all.some(({ channel }) => channel.attributes.role === 'vca')) account.note('routing', 'VCA');

  for (const { holder, channel } of strips) {
    const { id, role = '' } = channel.attributes;
    const kind =
      (Object.hasOwn(KINDS, role) && KINDS[role]) || (role === 'master' || fedIds.has(id!) ? 'group' : 'audio');
    const color = /^#[0-9a-f]{6}/i.exec(holder.attributes.color ?? '')?.[0] ?? null;
    const track = createTrack({ id: newId(), kind, name: nameOf(holder.attributes.name), color });
    tracks.push(track);
    for (const key of [id, holder.attributes.id]) if (key) trackById.set(key, track);
  }

  function readChannel(channel: Track | Master, element: Element, name: string): Bind {
    const bind: Bind = (parameter, laneId, measure, offset = 0) => {
      const { id, unit } = parameter?.attributes ?? {};
      if (id) bindings.set(id, { channel, laneId, measure, unit, offset });
    };
    const { fxChain, sidechains, hasMasterLimiter } = readDevices(element, bind, account);
    channel.fxChain = fxChain;
    channel.sidechains = sidechains.flatMap(([id, index]) =>
      tracks[index] ? [{ id, sourceId: tracks[index].id }] : [],
    );
    channel.volume = account.clamp(valueOf(childOf(element, 'Volume'), 'gain') ?? 1, VOLUME, name);
    bind(childOf(element, 'Volume'), VOLUME_LANE, 'gain');
    master.limiter ||= hasMasterLimiter;
    return bind;
  }

  strips.forEach(({ channel }, index) => {
    const track = tracks[index];
    const bind = readChannel(track, channel, track.name);
    track.mute = flagOf(childOf(channel, 'Mute'), 'value', false);
    track.solo = flagOf(channel, 'solo', false);
    track.pan = account.clamp(valueOf(childOf(channel, 'Pan'), 'pan') ?? 0, { min: -1, max: 1 }, track.name);
    bind(childOf(channel, 'Pan'), PAN_LANE, 'pan');
    track.outputId = trackById.get(channel.attributes.destination)?.id ?? null;
    for (const send of sendsOf(channel).filter((one) => flagOf(childOf(one, 'Enable'), 'value', true))) {
      const id = trackById.get(send.attributes.destination)?.id;
      const isNew = id && !track.sends.some((other) => other.id === id);
      if (!isNew || valueOf(childOf(send, 'Pan'), 'pan')) account.note('routing', track.name);
      if (!isNew) continue;
      const level = account.clamp(valueOf(childOf(send, 'Volume'), 'gain') ?? 0, VOLUME, track.name);
      track.sends.push({ id, level, preFader: send.attributes.type === 'pre' });
      bind(childOf(send, 'Volume'), sendLane(id), 'gain');
    }
    if (!hasLoop(structure)) return;
    account.note('routing', track.name);
    Object.assign(track, { outputId: null, sends: [], sidechains: [] });
  });
  if (main) {
    const name = nameOf(main.holder.attributes.name);
    readChannel(master, main.channel, name);
    if (valueOf(childOf(main.channel, 'Pan'), 'pan') || flagOf(childOf(main.channel, 'Mute'), 'value', false))
      account.note('routing', name);
  }
  return structure;
}
