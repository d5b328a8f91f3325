// Each step puts stored audio into a tool, and gives the address at which to go on.
import { withoutExtension, withoutResultMarks } from '../../../audio/core/file-names';
import { MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { MAX_TITLE_LENGTH } from '../../../audio/core/mixer/project-options';
import { apollo } from '../../api/apollo';
import { readDraft, writeDraft } from '../../api/drafts';
import { CodedError, readError } from '../../api/read-error';
import { graphql } from '../../generated';
import { newSong, NO_ALBUM } from '../album/draft';
import { CREATE_PROJECT } from '../projects/new-project-form';
import { fetchAudio } from '../upload/send-audio';

const ADD_STORED_TRACK = graphql(`
  mutation AddStoredTrack($input: AddTrackInput!) {
    addTrack(input: $input) {
      id
    }
  }
`);

const intoSlot =
  (draft: string, address: string) =>
  async (audioId: string): Promise<string> => {
    writeDraft(draft, (await fetchAudio(audioId)).id);
    return address;
  };

async function intoAlbum(audioId: string, instrumentalId: string | null = null): Promise<string> {
  const { name: fileName, durationSeconds: fileSeconds } = await fetchAudio(audioId);
  const draft = readDraft('album', NO_ALBUM);
  if (!draft.songs.some((song) => song.audioId === audioId)) {
    if (draft.songs.length >= MAX_ALBUM_SONGS) throw new CodedError('ALBUM_FULL', { max: MAX_ALBUM_SONGS });
    writeDraft('album', {
      ...draft,
      songs: [...draft.songs, newSong({ audioId, instrumentalId, fileName, fileSeconds })],
    });
  }
  return '/mastering/album';
}

async function createProjectFor(fileName: string): Promise<string> {
  // The library calls a song by its project.
  const title = withoutResultMarks(withoutExtension(fileName)).slice(0, MAX_TITLE_LENGTH).toWellFormed();
  return (await apollo.mutate({ mutation: CREATE_PROJECT, variables: { input: { title } } })).data!.createProject.id;
}

/** After a lost connection, the next try finishes the same project. */
export async function intoNewProject(fileName: string, tracks: { audioId: string; name?: string }[]): Promise<string> {
  const draft = `unfinishedProject:${tracks.map(({ audioId }) => audioId).join()}`;
  const begun = readDraft<{ projectId: string; addedCount: number } | null>(draft, null);
  const projectId = begun?.projectId ?? (await createProjectFor(fileName));
  try {
    for (let addedCount = begun?.addedCount ?? 0; addedCount < tracks.length; addedCount++) {
      writeDraft(draft, { projectId, addedCount });
      await apollo.mutate({ mutation: ADD_STORED_TRACK, variables: { input: { projectId, ...tracks[addedCount] } } });
    }
  } catch (error) {
    if (readError(error).code === 'NOT_FOUND') writeDraft(draft, undefined);
    throw error;
  }
  writeDraft(draft, undefined);
  return `/daw/pro/${projectId}`;
}

export const STEPS = {
  aiMastering: intoSlot('aiMastering.song', '/mastering/ai'),
  proMastering: intoSlot('proMastering.song', '/mastering/pro'),
  album: intoAlbum,
  separation: intoSlot('aiMixing.song', '/mixing/mr'),
  backing: async (audioId: string) => `/cover?backing=${(await fetchAudio(audioId)).id}`,
  vocal: intoSlot('cover.vocal', '/cover'),
  editor: async (audioId: string) => intoNewProject((await fetchAudio(audioId)).name, [{ audioId }]),
};
export type Step = keyof typeof STEPS;
