import { type Arrangement, createTrack, type Track } from '../../../../audio/core/mixer/arrangement';
import { colorOfNewTrack, TRACK_COLORS } from '../../../../audio/core/mixer/track-colors';

/** All that is saved, and all that undo covers. */
export interface ProjectDocument extends Arrangement {
  title: string;
  bpm: number;
  musicKey: string;
  timeSignature: string;
}

export type Change = (document: ProjectDocument) => ProjectDocument;

export const colorOf = ({ color }: Track): string => color ?? TRACK_COLORS.teal;

export const changeTrack =
  (id: string, fields: Partial<Track>): Change =>
  (document) => ({
    ...document,
    tracks: document.tracks.map((track) => (track.id === id ? { ...track, ...fields } : track)),
  });

export const changeMaster =
  (fields: Partial<Arrangement['master']>): Change =>
  (document) => ({ ...document, master: { ...document.master, ...fields } });

export const toggleMute = ({ id, mute }: Track): Change => changeTrack(id, { mute: !mute });
export const toggleSolo = ({ id, solo }: Track): Change =>
  changeTrack(id, solo ? { solo: false } : { solo: true, mute: false });

export const appendTrack =
  (track: Pick<Track, 'id' | 'audioId' | 'name'>): Change =>
  (document) => {
    const color = colorOfNewTrack(document.tracks.length);
    return { ...document, tracks: [...document.tracks, createTrack({ ...track, color })] };
  };

export const removeTrack =
  (id: string): Change =>
  (document) => ({ ...document, tracks: document.tracks.filter((track) => track.id !== id) });

export const moveTrack =
  (id: string, toIndex: number): Change =>
  (document) => {
    const moved = document.tracks.filter((track) => track.id === id);
    return { ...document, tracks: removeTrack(id)(document).tracks.toSpliced(toIndex, 0, ...moved) };
  };
