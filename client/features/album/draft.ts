// The album that is being put together, which a reload keeps.
import { skipToken, useQuery } from '@apollo/client/react';
import { type SongCut, UNCUT } from '../../../audio/core/album/album';
import type { FormatId } from '../../../audio/core/formats';
import type { MasteringGenreId } from '../../../audio/core/mastering/genres';
import { DEFAULT_LOUDNESS_LUFS } from '../../../audio/core/mastering/settings';
import { randomKey } from '../../api/credentials';
import { useDraft } from '../../api/drafts';
import { graphql } from '../../generated';
import type { AlbumStateFragment, StartAlbumInput } from '../../generated/graphql';
import { isActive, useLiveJob } from '../jobs/job';
import { tagsInputOf, type TagValues, valuesOf } from '../tags/tag-values';
import { useGoneAudio } from '../upload/use-gone-audio';

export interface DraftSong extends SongCut {
  key: string;
  fileName: string;
  /** Null until its file is in. */
  audioId: string | null;
  /** Without its trim. */
  fileSeconds: number;
  instrumentalId: string | null;
  tags: TagValues;
  /** Null leaves these to the server. */
  offsetLu: number | null;
  runsIntoNext: boolean | null;
}

export interface AlbumDraft {
  songs: DraftSong[];
  tags: TagValues;
  coverId: string | null;
  tone: 'set' | 'song' | 'reference';
  toneSongKey: string | null;
  genre: MasteringGenreId;
  targetLufs: number;
  strength: number;
  outputFormat: FormatId;
  /** The finished album that this is the next version of. */
  revised: { id: string; title: string } | null;
  isToneRenewed: boolean;
  /** The job that it was last sent as. */
  started: string | null;
}

export const NO_ALBUM: AlbumDraft = {
  songs: [],
  tags: {},
  coverId: null,
  tone: 'set',
  toneSongKey: null,
  genre: 'pop',
  targetLufs: DEFAULT_LOUDNESS_LUFS,
  strength: 1,
  outputFormat: 'wav-44-24',
  revised: null,
  isToneRenewed: false,
  started: null,
};

export const newSong = (fields: Pick<DraftSong, 'fileName'> & Partial<DraftSong>): DraftSong => ({
  ...UNCUT,
  ...{
    key: randomKey(),
    audioId: null,
    fileSeconds: 0,
    instrumentalId: null,
    tags: {},
    offsetLu: null,
    runsIntoNext: null,
  },
  ...fields,
});

export interface AlbumEditor {
  draft: AlbumDraft;
  /** The job that it was sent as has not ended. */
  isBeingMade: boolean;
  change: (fields: Partial<AlbumDraft>) => void;
  changeSongs: (change: (songs: DraftSong[]) => DraftSong[]) => void;
  changeSong: (key: string, fields: Partial<DraftSong>) => void;
}

const STARTED_ALBUM = graphql(`
  query StartedAlbum($id: ID!) {
    job(id: $id) {
      id
      title
      status
      version
      isExpired
    }
  }
`);

export function useAlbumDraft(isFormShown: boolean): AlbumEditor {
  const [stored, setDraft] = useDraft('album', NO_ALBUM);
  // Someone who comes back to the form by Back or the menu changes the album that it made, and does not pay again.
  const { data } = useQuery(
    STARTED_ALBUM,
    isFormShown && stored.started ? { variables: { id: stored.started }, fetchPolicy: 'network-only' } : skipToken,
  );
  const job = useLiveJob(data?.job.id === stored.started ? data?.job : undefined);
  const made = job?.status === 'COMPLETED' && !job.isExpired ? job : null;
  const goneIds = useGoneAudio(isFormShown ? stored.songs.flatMap(({ audioId }) => audioId ?? []) : []);
  const songs = stored.songs.map((song) => (goneIds.includes(song.audioId!) ? { ...song, audioId: null } : song));
  const draft = { ...stored, songs, revised: made ? { id: made.id, title: made.title } : stored.revised };
  const changeSongs: AlbumEditor['changeSongs'] = (change) => setDraft((now) => ({ ...now, songs: change(now.songs) }));
  return {
    draft,
    isBeingMade: job !== undefined && isActive(job),
    change: (fields) => setDraft((now) => ({ ...now, ...fields })),
    changeSongs,
    changeSong: (key, fields) =>
      changeSongs((songs) => songs.map((song) => (song.key === key ? { ...song, ...fields } : song))),
  };
}

export const readySongsOf = ({ songs }: AlbumDraft): DraftSong[] => songs.filter(({ audioId }) => audioId);

const songInputOf = (song: DraftSong): StartAlbumInput['songs'][number] => ({
  audioId: song.audioId!,
  instrumentalId: song.instrumentalId,
  startSeconds: song.startSeconds,
  endSeconds: song.endSeconds,
  fadeInSeconds: song.fadeInSeconds,
  fadeOutSeconds: song.fadeOutSeconds,
  gapSeconds: song.gapSeconds,
  offsetLu: song.offsetLu,
  runsIntoNext: song.runsIntoNext,
  tags: tagsInputOf(song.tags),
});

/** Of the songs that are in. Until a reference is, the genre stands in for it. */
export function inputOf(draft: AlbumDraft, referenceId: string | undefined): StartAlbumInput {
  const { tone, genre, targetLufs, strength, outputFormat, isToneRenewed } = draft;
  const songs = readySongsOf(draft);
  const toneSongNumber = tone === 'song' ? songs.findIndex(({ key }) => key === draft.toneSongKey) + 1 || 1 : null;
  return {
    ...{ targetLufs, strength, outputFormat, isToneRenewed, revisesJobId: draft.revised?.id },
    ...(tone === 'reference' && referenceId ? { referenceId } : { genre, toneSongNumber }),
    tags: { ...tagsInputOf(draft.tags), coverId: draft.coverId },
    songs: songs.map(songInputOf),
  };
}

/** The form as it was when the job was started. */
export function draftOf({ album, genre, reference, outputFormat }: AlbumStateFragment): Partial<AlbumDraft> {
  const { tags, toneSongNumber, targetLufs, strength } = album!;
  const songs = album!.songs.map(({ source, choices: { tags, ...choices } }) =>
    newSong({
      ...(choices as Partial<DraftSong>),
      fileName: source?.name ?? '',
      fileSeconds: source?.durationSeconds ?? 0,
      tags: valuesOf(tags),
    }),
  );
  return {
    ...{ songs, targetLufs, strength, outputFormat: outputFormat as FormatId, isToneRenewed: false },
    tags: valuesOf(tags),
    coverId: tags.cover?.id ?? null,
    tone: reference ? 'reference' : toneSongNumber ? 'song' : 'set',
    toneSongKey: toneSongNumber ? songs[toneSongNumber - 1].key : null,
    genre: (genre as MasteringGenreId | null) ?? NO_ALBUM.genre,
  };
}
