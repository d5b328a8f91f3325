// An automatic mix of a project that has been worked on. What the user made stays, and what an earlier one made goes.
import { dbToGain, gainToDb } from '../../decibels.js';
import { type ChainItem, createChainItem, EFFECT_PARAMETERS } from '../../effects/parameters.js';
import {
  type Arrangement,
  type Channel,
  isBus,
  type Lane,
  type Master,
  MAX_VOLUME,
  type Track,
} from '../../mixer/arrangement.js';
import { VOLUME_LANE } from '../../mixer/automation.js';
import { clamp, sum, tenth } from '../../statistics.js';
import { AUTO_PREFIX } from './choices.js';

const isAutomatic = (id: string | null): boolean =>
  id !== null && (id.startsWith(AUTO_PREFIX) || id.startsWith('master-'));

/** A ride's points carry the prefix, so one that the user has added a point to is theirs. */
const isAutomaticLane = ({ id, points }: Lane): boolean =>
  isAutomatic(id.replace(/^(fx|send):/, '')) || points.every((point) => isAutomatic(point.id));

function usersOwn<Part extends Channel>(channel: Part): Part {
  return {
    ...channel,
    fxChain: channel.fxChain.filter(({ id }) => !isAutomatic(id)),
    sidechains: channel.sidechains.filter(({ id }) => !isAutomatic(id)),
    automation: channel.automation.filter((lane) => !isAutomaticLane(lane)),
  };
}

/** The level that the track has in the present mix, against its sound through the user's own effects. */
export function presentGainDb({ volume, fxChain }: Track): number {
  const gainsDb = fxChain.map((item) =>
    item.type === 'EQ' && item.enabled && isAutomatic(item.id) ? item.settings.outputGain : 0,
  );
  const { min, max } = EFFECT_PARAMETERS.EQ.outputGain;
  return tenth(clamp(gainToDb(volume) + sum(gainsDb), min, max));
}

/** The track as the stem that is measured: its clips, through the user's own effects, at its present level. */
export function asStem(track: Track): Track {
  const { fxChain, automation } = usersOwn(track);
  const gain = createChainItem('EQ', `${AUTO_PREFIX}level`, { outputGain: presentGainDb(track) });
  const plain = { volume: 1, pan: 0, mute: false, solo: false, outputId: null, sends: [], sidechains: [] };
  return {
    ...track,
    ...plain,
    fxChain: [...fxChain, gain],
    automation: automation.filter(({ id }) => id.startsWith('fx:')),
  };
}

/** In the first EQ, where that has room for it. */
function withGain([first, ...rest]: ChainItem[], gainDb: number): ChainItem[] {
  const outputGain = first.type === 'EQ' ? tenth(first.settings.outputGain + gainDb) : Infinity;
  return Math.abs(outputGain) <= EFFECT_PARAMETERS.EQ.outputGain.max
    ? [{ ...first, settings: { ...first.settings, outputGain } } as ChainItem, ...rest]
    : [createChainItem('EQ', `${AUTO_PREFIX}level`, { outputGain: gainDb }), first, ...rest];
}

function mixedTrack(track: Track, designed: Track, trackIdOf: (stemTrackId: string) => string): Track {
  const own = usersOwn(track);
  const ownSends = track.sends.filter(({ id }) => !isAutomatic(id));
  const gainDb = presentGainDb(track);
  const hasStrip = designed.fxChain.length > 0;
  return {
    ...own,
    volume: hasStrip ? designed.volume : Math.min(MAX_VOLUME, designed.volume * dbToGain(gainDb)),
    pan: track.pan || designed.pan,
    fxChain: [...own.fxChain, ...(hasStrip ? withGain(designed.fxChain, gainDb) : [])],
    outputId: track.outputId && !isAutomatic(track.outputId) ? track.outputId : designed.outputId,
    sends: ownSends.length ? ownSends : designed.sends,
    sidechains: [
      ...own.sidechains,
      ...designed.sidechains.map(({ id, sourceId }) => ({ id, sourceId: trackIdOf(sourceId) })),
    ],
    automation: own.automation.some(({ id }) => id === VOLUME_LANE)
      ? own.automation
      : [...own.automation, ...designed.automation],
  };
}

/** `mix` was made of stems whose audio ids are the project's track ids. A track that it lacks stays as it is. */
export function mergeMix(project: Arrangement, mix: Arrangement): Arrangement {
  const trackIdOf = (stemTrackId: string): string => mix.tracks.find(({ id }) => id === stemTrackId)!.clips[0].audioId;
  const isReplaced = (track: Track): boolean => isBus(track) && isAutomatic(track.id);
  const tracks = project.tracks
    .filter((track) => !isReplaced(track))
    .map((track) => {
      const designed = mix.tracks.find(({ clips }) => clips[0]?.audioId === track.id);
      return designed ? mixedTrack(track, designed, trackIdOf) : track;
    });
  const buses = [...mix.tracks.filter(isBus), ...project.tracks.filter(isReplaced)];
  const fedIds = tracks.flatMap(({ outputId, sends }) => [outputId, ...sends.map(({ id }) => id)]);
  const fed = buses.filter((bus) => fedIds.includes(bus.id) && buses.find(({ id }) => id === bus.id) === bus);
  return {
    ...project,
    tracks: [...tracks, ...fed],
    master: { ...usersOwn(project.master), volume: 1, limiter: false },
  };
}

/** The mastering goes after whatever the master has. */
export const withMastering = (arrangement: Arrangement, bus: Omit<Master, 'sidechains'>): Arrangement => {
  const { master } = arrangement;
  const [fxChain, automation] = [
    [...master.fxChain, ...bus.fxChain],
    [...master.automation, ...bus.automation],
  ];
  return { ...arrangement, master: { ...master, ...bus, fxChain, automation } };
};
