// Each step puts stored audio into a tool, and gives the address at which to go on.
import { withoutExtension } from '../../../audio/core/file-names';
import { MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { MAX_TITLE_LENGTH } from '../../../audio/core/mixer/project-options';
import { apollo } from '../../api/apollo';
import { readDraft, writeDraft } from '../../api/drafts';
import { CodedError } from '../../api/read-error';
import { graphql } from '../../generated';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { newSong, NO_ALBUM } from '../album/draft';
import { CREATE_PROJECT } from '../projects/new-project-form';
import { STORED_AUDIO } from '../upload/send-audio';

const ADD_FIRST_TRACK = graphql(`
  mutation AddFirstTrack($input: AddTrackInput!) {
    addTrack(input: $input) {
      id
    }
  }
`);

/** Asked afresh, so that audio which is gone says so here, and not by an empty form. */
const fetchAudio = async (id: string): Promise<AudioSummaryFragment> =>
  (await apollo.query({ query: STORED_AUDIO, variables: { id }, fetchPolicy: 'network-only' })).data!.audio;

const intoSlot =
  (draft: string, address: string) =>
  async (audioId: string): Promise<string> => {
    writeDraft(draft, (await fetchAudio(audioId)).id);
    return address;
  };

async function intoAlbum(audioId: string): Promise<string> {
  const { name: fileName, durationSeconds: fileSeconds } = await fetchAudio(audioId);
  const draft = readDraft('album', NO_ALBUM);
  if (!draft.songs.some((song) => song.audioId === audioId)) {
    if (draft.songs.length >= MAX_ALBUM_SONGS) throw new CodedError('ALBUM_FULL', { max: MAX_ALBUM_SONGS });
    writeDraft('album', { ...draft, songs: [...draft.songs, newSong({ audioId, fileName, fileSeconds })] });
  }
  return '/mastering/album';
}

async function intoNewProject(audioId: string): Promise<string> {
  const { name } = await fetchAudio(audioId);
  const title = withoutExtension(name).slice(0, MAX_TITLE_LENGTH).toWellFormed();
  const { data } = await apollo.mutate({ mutation: CREATE_PROJECT, variables: { input: { title } } });
  const projectId = data!.createProject.id;
  await apollo.mutate({ mutation: ADD_FIRST_TRACK, variables: { input: { projectId, audioId } } });
  return `/daw/pro/${projectId}`;
}

export const STEPS = {
  aiMastering: intoSlot('aiMastering.song', '/mastering/ai'),
  proMastering: intoSlot('proMastering.song', '/mastering/pro'),
  backing: intoSlot('cover.backing', '/cover'),
  album: intoAlbum,
  editor: intoNewProject,
};
export type Step = keyof typeof STEPS;
