import { type Arrangement, createTrack, type Track } from '../../../../audio/core/mixer/arrangement';

/** All that is saved, and all that undo covers. */
export interface ProjectDocument extends Arrangement {
  title: string;
  bpm: number;
  musicKey: string;
  timeSignature: string;
}

export type Change = (document: ProjectDocument) => ProjectDocument;

/** Each is light enough for dark text, in either theme. */
export const TRACK_COLORS = {
  teal: '#3cc7b3',
  blue: '#62a8f7',
  violet: '#ab93f5',
  pink: '#f08bbd',
  red: '#f58a7c',
  amber: '#f0b24f',
  lime: '#9ccb55',
  gray: '#9aa7b0',
} as const;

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
    const colors = Object.values(TRACK_COLORS);
    const color = colors[document.tracks.length % colors.length];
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
