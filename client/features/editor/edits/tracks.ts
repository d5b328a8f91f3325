// Changes to tracks, buses and their routing. A null id is the master.
import type { ChainItem } from '../../../../audio/core/effects/parameters';
import {
  type Channel,
  createTrack,
  type Lane,
  type Master,
  type Send,
  type Track,
} from '../../../../audio/core/mixer/arrangement';
import { effectLane, effectTargetOf } from '../../../../audio/core/mixer/automation';
import type { ProjectDocument } from '../../../../audio/core/mixer/project-document';
import { colorOfNewTrack, TRACK_COLORS } from '../../../../audio/core/mixer/track-colors';

export type Change = (document: ProjectDocument) => ProjectDocument;

export const colorOf = ({ color }: Track): string => color ?? TRACK_COLORS.teal;

export const inOrder =
  (...changes: Change[]): Change =>
  (document) =>
    changes.reduce((changed, change) => change(changed), document);

export const changeDetails =
  (fields: Partial<ProjectDocument>): Change =>
  (document) => ({ ...document, ...fields });

export const trackOf = ({ tracks }: ProjectDocument, id: string | null): Track | undefined =>
  tracks.find((track) => track.id === id);

export const channelOf = (document: ProjectDocument, id: string | null): Channel | undefined =>
  id === null ? document.master : trackOf(document, id);

export const changeTrack =
  (id: string, fields: Partial<Track> | ((track: Track) => Partial<Track>)): Change =>
  (document) => ({
    ...document,
    tracks: document.tracks.map((track) =>
      track.id === id ? { ...track, ...(fields instanceof Function ? fields(track) : fields) } : track,
    ),
  });

export const changeMaster =
  (fields: Partial<Master>): Change =>
  (document) => ({ ...document, master: { ...document.master, ...fields } });

export const changeChannel = (id: string | null, fieldsOf: (channel: Channel) => Partial<Channel>): Change =>
  id === null ? (document) => changeMaster(fieldsOf(document.master))(document) : changeTrack(id, fieldsOf);

export const toggleMute = ({ id, mute }: Track): Change => changeTrack(id, { mute: !mute });
export const toggleSolo = ({ id, solo }: Track): Change =>
  changeTrack(id, solo ? { solo: false } : { solo: true, mute: false });

export const appendTrack =
  (track: Pick<Track, 'id'> & Partial<Track>): Change =>
  (document) => {
    const color = colorOfNewTrack(document.tracks.length);
    return { ...document, tracks: [...document.tracks, createTrack({ color, ...track })] };
  };

/** The tracks that went to a removed group go where it went. */
export const removeTrack =
  (id: string): Change =>
  (document) => {
    const { outputId = null } = trackOf(document, id) ?? {};
    const detached = (track: Track): Track =>
      track.outputId === id || track.sends.some((send) => send.id === id)
        ? { ...track, outputId: track.outputId === id ? outputId : track.outputId, sends: without(track.sends, id) }
        : track;
    return { ...document, tracks: without(document.tracks, id).map(detached) };
  };

export const moveTrack =
  (id: string, toIndex: number): Change =>
  (document) => {
    const moved = document.tracks.filter((track) => track.id === id);
    return { ...document, tracks: without(document.tracks, id).toSpliced(toIndex, 0, ...moved) };
  };

export const without = <Entry extends { id: string }>(entries: Entry[], id: string): Entry[] =>
  entries.filter((entry) => entry.id !== id);

/** In the place of the entry with its id, or else at the end. */
export const withEntry = <Entry extends { id: string }>(entries: Entry[], entry: Entry): Entry[] =>
  entries.some(({ id }) => id === entry.id)
    ? entries.map((one) => (one.id === entry.id ? entry : one))
    : [...entries, entry];

export const setSend = (trackId: string, send: Send): Change =>
  changeTrack(trackId, ({ sends }) => ({ sends: withEntry(sends, send) }));

export const removeSend = (trackId: string, busId: string): Change =>
  changeTrack(trackId, ({ sends }) => ({ sends: without(sends, busId) }));

export const setSidechain = (channelId: string | null, id: string, sourceId: string | null): Change =>
  changeChannel(channelId, ({ sidechains }) => ({
    sidechains: sourceId ? withEntry(sidechains, { id, sourceId }) : without(sidechains, id),
  }));

const bandsOf = (item: ChainItem | undefined): object[] => (item?.settings as { bands?: object[] })?.bands ?? [];

/** A lane names its band by place, which changes when a band before it is deleted. */
function followingBand(lane: Lane, before: ChainItem[], after: ChainItem[]): Lane[] {
  const target = effectTargetOf(before, lane.id);
  if (!target || target.bandIndex === null) return [lane];
  const { item, bandIndex, name } = target;
  const [had, has] = [bandsOf(item), bandsOf(after.find(({ id }) => id === item.id))];
  if (has.length >= had.length) return [lane];
  const index = has.indexOf(had[bandIndex]);
  return index < 0 ? [] : [{ ...lane, id: effectLane(item.id, `bands.${index}.${name}`) }];
}

/** An effect's lanes and sidechain go with it, or a preset's effect of the same id would inherit them. */
export const setChain = (channelId: string | null, fxChain: Channel['fxChain']): Change =>
  changeChannel(channelId, (channel) => {
    const gone = channel.fxChain.filter(
      ({ id, type }) => !fxChain.some((item) => item.id === id && item.type === type),
    );
    return {
      fxChain,
      sidechains: channel.sidechains.filter((sidechain) => !gone.some(({ id }) => id === sidechain.id)),
      automation: channel.automation
        .filter((lane) => !gone.some(({ id }) => lane.id.startsWith(`fx:${id}:`)))
        .flatMap((lane) => followingBand(lane, channel.fxChain, fxChain)),
    };
  });
