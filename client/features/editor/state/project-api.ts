import { apollo } from '../../../api/apollo';
import { graphql } from '../../../generated';
import type { EditorProjectQuery, TrackAudioFragment } from '../../../generated/graphql';

graphql(`
  fragment TrackAudio on Audio {
    id
    kind
    durationSeconds
    truePeakDbtp
    warnings
    outlineUrl
    playbackUrl
    compactUrl
  }
`);

export const PROJECT = graphql(`
  query EditorProject($id: ID!) {
    project(id: $id) {
      id
      revision
      lastSaveId
      status
      createdAt
      updatedAt
      document
      audios {
        ...TrackAudio
      }
    }
  }
`);

const TRACK_AUDIO = graphql(`
  query TrackAudio($id: ID!) {
    audio(id: $id) {
      ...TrackAudio
    }
  }
`);

export const UPLOAD_TRACK = graphql(`
  mutation UploadTrack($file: Upload!) {
    uploadAudio(file: $file) {
      ...TrackAudio
    }
  }
`);

export const KEEP_VERSION = graphql(`
  mutation KeepProjectVersion($input: KeepProjectVersionInput!) {
    keepProjectVersion(input: $input) {
      id
    }
  }
`);

export type Project = EditorProjectQuery['project'];
export type TrackAudio = TrackAudioFragment;

export const loadTrackAudio = async (id: string): Promise<TrackAudio> =>
  (await apollo.query({ query: TRACK_AUDIO, variables: { id }, fetchPolicy: 'no-cache' })).data!.audio;
