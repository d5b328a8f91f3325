import { useEffect, useState } from 'react';
import { MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { useCatalog } from '../../api/catalog';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { expandFiles } from '../upload/expand-files';
import { inTurn, sendAudio } from '../upload/send-audio';
import { type AlbumEditor, type DraftSong, newSong } from './draft';

export interface Sending {
  name: string;
  share: number;
  error?: unknown;
}

export interface SongFiles {
  /** By the song's key. A failure stays until the next try. */
  sending: Record<string, Sending | undefined>;
  isBusy: boolean;
  /** A song has no file and none on its way, as after a reload. */
  hasLost: boolean;
  /** A file that has the name of such a song takes its place. */
  add: (source: DataTransfer | File[]) => void;
  /** A file that fails leaves the one before it in place. */
  send: (key: string, file: File, as: 'song' | 'instrumental') => void;
  remove: (key: string) => void;
}

export function useSongFiles({ draft, changeSong, changeSongs }: AlbumEditor): SongFiles {
  const limits = useCatalog()?.limits;
  const [sending, setSending] = useState<SongFiles['sending']>({});
  const [requests] = useState(() => new Map<string, AbortController>());
  useEffect(() => () => requests.forEach((request) => request.abort()), [requests]);
  const show = (key: string, state?: Sending): void => setSending((now) => ({ ...now, [key]: state }));

  async function send(key: string, file: File, as: 'song' | 'instrumental'): Promise<void> {
    requests.get(key)?.abort();
    const { signal } = requests.set(key, new AbortController()).get(key)!;
    const name = file.name.normalize();
    show(key, { name, share: 0 });
    try {
      const onProgress = (share: number): void => show(key, { name, share });
      const audio = await inTurn(() => sendAudio(file, { maxMb: limits?.maxUploadMb, signal, onProgress }));
      changeSong(
        key,
        as === 'song'
          ? { audioId: audio.id, fileName: name, fileSeconds: audio.durationSeconds }
          : { instrumentalId: audio.id },
      );
      show(key);
    } catch (error) {
      if (!signal.aborted) show(key, { name, share: 0, error });
    }
  }

  const lost = draft.songs.filter(({ key, audioId }) => !audioId && (!sending[key] || sending[key].error));

  const [add, isExpanding] = useAction(async (source: DataTransfer | File[]) => {
    const room = MAX_ALBUM_SONGS - draft.songs.length;
    const limit = { maxFiles: lost.length ? MAX_ALBUM_SONGS : room, maxFileMb: limits?.maxUploadMb };
    const files = (await expandFiles(source, limit)).files.sort((a, b) =>
      a.name.localeCompare(b.name, 'ko', { numeric: true }),
    );
    const songOf = (file: File): DraftSong | undefined => draft.songs.find(({ fileName }) => fileName === file.name);
    // Whoever chooses the whole folder again wants no second copy of the songs that did arrive.
    const isRepeat = files.some((file) => lost.includes(songOf(file)!));
    const fresh = files.filter((file) => !(isRepeat && songOf(file)));
    if (fresh.length > room) throw new CodedError('TOO_MANY_FILES', { given: fresh.length, room });
    for (const { key, fileName } of lost) {
      const file = files.find(({ name }) => name === fileName);
      if (file) void send(key, file, 'song');
    }
    const songs = fresh.map(({ name }) => newSong({ fileName: name }));
    changeSongs((now) => [...now, ...songs]);
    songs.forEach(({ key }, at) => void send(key, fresh[at], 'song'));
  });

  return {
    sending,
    isBusy: isExpanding || draft.songs.some(({ key, audioId }) => !audioId || (sending[key] && !sending[key].error)),
    hasLost: lost.length > 0,
    add,
    send: (key, file, as) => void send(key, file, as),
    remove(key) {
      requests.get(key)?.abort();
      changeSongs((songs) => songs.filter((song) => song.key !== key));
    },
  };
}
