import { withoutExtension } from '../../audio/core/file-names.js';
import type { Audio } from '../../api/domain/audio/audio.js';
import { readTagsOf } from '../../api/domain/tags/file-tags.js';
import { type Runner } from '../../api/domain/tags/runner.js';
import { songTags, titlesOf } from '../../audio/core/album/release.js';
import type { Tags } from '../../audio/core/release/tag-fields.js';
import { salvageTags } from '../../audio/core/release/tags.js';
import { type AlbumInput } from './album-job.js';

export interface Labels {
  songs: Tags[];
  coverId: string | null;
}

/** Each song's tags as it is delivered, and the cover: the chosen one, or else the first that a song came with. */
export async function readLabels(runner: Runner, { songs, tags }: AlbumInput, audios: Audio[]): Promise<Labels> {
  const { coverId: chosenCoverId, ...albumTags } = tags;
  const labels: Labels = { songs: [], coverId: chosenCoverId ?? null };
  const titles = titlesOf(audios.map(({ name }) => withoutExtension(name)));
  for (const [at, audio] of audios.entries()) {
    // A file that cannot be read is its song's failure, and not the album's.
    const { coverId, ...own } = await readTagsOf(runner, audio).catch(() => ({ coverId: undefined }));
    const named = { ...salvageTags({ title: titles[at] }), ...own };
    labels.songs.push(songTags(albumTags, songs[at].tags, named, at, songs.length));
    labels.coverId ??= coverId ?? null;
  }
  return labels;
}
