import { useEffect, useState } from 'react';
import { MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { assertMasterable } from '../../../audio/core/mastering/masterable';
import { apollo } from '../../api/apollo';
import { useCatalog } from '../../api/catalog';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { expandFiles } from '../upload/expand-files';
import { requireFitting, requireSound, STORED_AUDIO, UPLOAD_AUDIO } from '../upload/use-upload';
import { type AlbumEditor, newSong } from './draft';

export interface Sending {
  name: string;
  share: number;
  error?: unknown;
}

export interface SongFiles {
  /** By the song's key. A failure stays until the next try. */
  sending: Record<string, Sending | undefined>;
  isBusy: boolean;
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
      requireFitting(file, limits?.maxUploadMb);
      const { uploadAudio: audio } = await upload(
        UPLOAD_AUDIO,
        { file },
        { signal, onProgress: (share) => show(key, { name, share }) },
      );
      requireSound(audio);
      assertMasterable({ durationSeconds: audio.durationSeconds, integratedLufs: audio.integratedLufs ?? null });
      apollo.writeQuery({ query: STORED_AUDIO, variables: { id: audio.id }, data: { audio } });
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

  const [add, isExpanding] = useAction(async (source: DataTransfer | File[]) => {
    const room = { maxFiles: MAX_ALBUM_SONGS - draft.songs.length, maxFileMb: limits?.maxUploadMb };
    const files = (await expandFiles(source, room)).files.sort((a, b) =>
      a.name.localeCompare(b.name, 'ko', { numeric: true }),
    );
    const songs = files.map(({ name }) => newSong({ fileName: name.normalize() }));
    changeSongs((now) => [...now, ...songs]);
    songs.forEach(({ key }, at) => void send(key, files[at], 'song'));
  });

  return {
    sending,
    isBusy: isExpanding || draft.songs.some(({ key, audioId }) => !audioId || (sending[key] && !sending[key].error)),
    add,
    send: (key, file, as) => void send(key, file, as),
    remove(key) {
      requests.get(key)?.abort();
      changeSongs((songs) => songs.filter((song) => song.key !== key));
    },
  };
}
