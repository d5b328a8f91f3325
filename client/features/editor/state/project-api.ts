import { apollo } from '../../../api/apollo';
import { graphql } from '../../../generated';
import type { ProjectStateFragment, TrackAudioFragment } from '../../../generated/graphql';
import type { Save, SavedProject } from './saver';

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

graphql(`
  fragment ProjectState on Project {
    id
    revision
    lastSaveId
    status
    createdAt
    updatedAt
    title
    bpm
    musicKey
    timeSignature
    master {
      volume
      limiter
      fxChain
    }
    tracks {
      id
      audioId
      name
      color
      volume
      pan
      mute
      solo
      startSeconds
      trimStartSeconds
      trimEndSeconds
      fadeInSeconds
      fadeOutSeconds
      fxChain
      audio {
        ...TrackAudio
      }
    }
  }
`);

export const PROJECT = graphql(`
  query EditorProject($id: ID!) {
    project(id: $id) {
      ...ProjectState
    }
  }
`);

export const PROJECT_UPDATED = graphql(`
  subscription ProjectUpdated($id: ID!) {
    projectUpdated(id: $id) {
      ...ProjectState
    }
  }
`);

const SAVE_PROJECT = graphql(`
  mutation SaveProject($input: SaveProjectInput!) {
    saveProject(input: $input) {
      ...ProjectState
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

export type Project = ProjectStateFragment;
export type TrackAudio = TrackAudioFragment;

// The editor holds the document itself, and a track's id is unique only within its project.
const fetchPolicy = 'no-cache';

export const loadProject = async (id: string): Promise<Project> =>
  (await apollo.query({ query: PROJECT, variables: { id }, fetchPolicy })).data!.project;

export const loadTrackAudio = async (id: string): Promise<TrackAudio> =>
  (await apollo.query({ query: TRACK_AUDIO, variables: { id }, fetchPolicy })).data!.audio;

export async function saveProject(id: string, { document, ...save }: Save): Promise<Project> {
  const variables = { input: { id, ...save, ...document } };
  return (await apollo.mutate({ mutation: SAVE_PROJECT, variables, fetchPolicy })).data!.saveProject;
}

const without = <Value extends object, Key extends string>(value: Value, ...keys: Key[]): Omit<Value, Key> =>
  Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key as Key))) as Omit<Value, Key>;

export function toSaved(project: Project): SavedProject {
  const { revision, lastSaveId = null, updatedAt, title, bpm, musicKey, timeSignature } = project;
  const tracks = project.tracks.map((track) => ({
    ...without(track, '__typename', 'audio'),
    color: track.color ?? null,
  }));
  const master = without(project.master, '__typename');
  return {
    revision,
    lastSaveId,
    savedAt: updatedAt,
    document: { title, bpm, musicKey, timeSignature, tracks, master },
  };
}
