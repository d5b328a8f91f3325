import { makeVar } from '@apollo/client';
import { createContext, use, useSyncExternalStore } from 'react';
import { audioIdsOf, playedAudioIdsOf, SHORTEST_LOOP_SECONDS } from '../../../../audio/core/mixer/arrangement';
import type { Loss } from '../../../../audio/core/dawproject/losses';
import type { Loop } from '../../../../audio/core/mixer/loop';
import { findProblem } from '../../../../audio/core/mixer/problems';
import type { ProjectDocument } from '../../../../audio/core/mixer/project-document';
import { apollo } from '../../../api/apollo';
import { reportError } from '../../../api/errors';
import { CodedError } from '../../../api/read-error';
import { type PlayableSource, ProjectPlayer } from '../../../audio/multitrack/project-player';
import { toFrames } from '../../../audio/pcm';
import { toaster } from '../../../controls/toaster';
import type { DocumentStore } from '../../../sync/document-store';
import type { Saver } from '../../../sync/saver';
import { openSharedDocument } from '../../../sync/shared-document';
import { texts as syncTexts } from '../../../sync/texts';
import { clearRange, type Range } from '../edits/clips';
import { handedFiles } from '../exchange/handed-files';
import { texts } from '../texts';
import { beatsOf } from '../timeline/grid';
import { Viewport } from '../timeline/viewport';
import { Arrivals } from './arrivals';
import { AudioShelf } from './audio-shelf';
import { takeOlderDrafts } from './older-drafts';
import { KEEP_VERSION, type Project } from './project-api';
import { Recorder } from './recorder';
import { type TrackUploads, uploadsOf } from './track-uploads';

const METRONOME_VOLUME = 0.7;
const PHONE = '(max-width: 767px)';

export type ClipTool = 'vocal' | 'key' | 'align';

export type EditorDialog =
  | { kind: 'render' | 'versions' | 'shortcuts' | 'input' | 'export' | 'automix' }
  | { kind: 'imported'; losses: Loss[] }
  /** Of the selected clips, which play this file. */
  | { kind: ClipTool; audioId: string }
  /** A null track is the master. */
  | { kind: 'chain' | 'delete'; trackId: string | null };

/** Clips or a range, never both. */
export interface Selection {
  clipIds: string[];
  range: Range | null;
}

export const NO_SELECTION: Selection = { clipIds: [], range: null };

/** What a drag on a clip does. */
export type Tool = 'move' | 'range' | 'slip';

function allows(document: ProjectDocument): boolean {
  const problem = findProblem(document);
  if (problem) reportError(new CodedError(problem.code, problem.details));
  return !problem;
}

/** One open project: its document, and everything that saves, plays and shows it. */
export class EditorSession {
  readonly store: DocumentStore<ProjectDocument>;
  readonly saver: Saver<ProjectDocument>;
  readonly uploads: TrackUploads;
  readonly shelf = new AudioShelf(() => this.connectSources());
  readonly arrivals = new Arrivals(this);
  readonly recorder = new Recorder(this);
  readonly player = new ProjectPlayer({
    onSourceError: (audioId, error) => this.shelf.fail(audioId, error),
    onError: () => reportError(new CodedError('PLAYBACK_FAILED')),
  });
  readonly viewport = new Viewport();
  readonly screen = makeVar<'timeline' | 'mixer'>(matchMedia(PHONE).matches ? 'mixer' : 'timeline');
  readonly tool = makeVar<Tool>('move');
  /** The selected track. */
  readonly selectedId = makeVar<string | null>(null);
  readonly selection = makeVar(NO_SELECTION);
  /** The tracks that show their lanes and takes. */
  readonly expandedIds = makeVar<string[]>([]);
  readonly isMetronomeOn = makeVar(false);
  readonly dialog = makeVar<EditorDialog | null>(null);
  readonly isDeleted = makeVar(false);
  isClosed = false;
  private readonly stopListening: (() => void)[];
  private followed = '';

  constructor(
    readonly project: Project,
    readonly isReadOnly: boolean,
  ) {
    const { id, revision, updatedAt: savedAt } = project;
    const document = project.document as unknown as ProjectDocument;
    const shared = openSharedDocument({
      kind: 'project',
      ...{ id, document, revision, savedAt, isReadOnly },
      allows: (next) => !isReadOnly && allows(next),
      onDeleted: () => this.markDeleted(),
    });
    this.store = shared.store;
    this.saver = shared.saver;
    this.uploads = uploadsOf(id, this.arrivals);
    for (const audio of project.audios) this.shelf.add(audio.id, audio);
    const follow = (): void => {
      this.recorder.disarmIfGone();
      // Nothing is heard of a drag while playback is stopped, so the player waits for its end.
      if (!this.store.isInGesture || this.player.status() !== 'stopped') this.followDocument();
    };
    this.stopListening = [this.store.subscribe(follow), shared.close];
    this.followDocument();
    if (isReadOnly) return;
    const handed = handedFiles.get(id);
    if (handed && handedFiles.delete(id)) this.uploads.start(handed);
    this.restoreOlderDrafts().catch(reportError);
    // Where the browser has no storage, nothing can have been kept.
    this.recorder.recover().catch(() => {});
  }

  /** Uploads and unsent edits go on. */
  close(): void {
    this.isClosed = true;
    for (const stop of this.stopListening) stop();
    this.recorder.close();
    this.player.dispose();
  }

  expand(trackId: string, isExpanded = true): void {
    this.expandedIds([...this.expandedIds().filter((id) => id !== trackId), ...(isExpanded ? [trackId] : [])]);
  }

  playedLoop(): Loop | null {
    const { loop } = this.store.document();
    if (!loop?.on || loop.endSeconds - loop.startSeconds < SHORTEST_LOOP_SECONDS) return null;
    return { startFrame: toFrames(loop.startSeconds), endFrame: toFrames(loop.endSeconds) };
  }

  /** Brings the player up to date. A track is silent where it is being recorded over. */
  followDocument(): void {
    const document = this.store.document();
    const recording = this.recorder.recording();
    const replaced = recording && {
      trackIds: [recording.trackId],
      fromSeconds: recording.fromSeconds,
      toSeconds: Infinity,
    };
    for (const audioId of audioIdsOf(document)) this.shelf.add(audioId);
    this.player.setArrangement(replaced ? clearRange(replaced, this.shelf.secondsOf)(document) : document);
    this.connectSources();

    const untilFrame = this.isMetronomeOn() ? Infinity : recording && toFrames(recording.fromSeconds);
    const metronome =
      untilFrame === null ? null : { bpm: document.bpm, ...beatsOf(document), volume: METRONOME_VOLUME, untilFrame };
    const followed = JSON.stringify([recording ? 'held' : this.playedLoop(), metronome]);
    if (followed === this.followed) return;
    this.followed = followed;
    if (!recording) this.player.setLoop(this.playedLoop());
    this.player.setMetronome(metronome);
  }

  private restoreOlderDrafts(): Promise<void> {
    const { id: projectId, revision, lastSaveId } = this.project;
    return takeOlderDrafts(projectId, {
      ...{ revision, lastSaveId, document: this.store.document() },
      restore: (document) => this.store.edit(() => document) && toaster.info({ title: syncTexts.t('restored') }),
      async keepAsVersion(document) {
        const input = { projectId, name: texts.t('draftVersion'), document: { ...document } };
        await apollo.mutate({ mutation: KEEP_VERSION, variables: { input } });
        toaster.info({ title: texts.t('draftKept') });
      },
    });
  }

  private markDeleted(): void {
    for (const item of this.uploads.list()) this.uploads.dismiss(item);
    this.close();
    this.isDeleted(true);
  }

  private connectSources(): void {
    const sources = new Map<string, PlayableSource>();
    for (const audioId of playedAudioIdsOf(this.store.document())) {
      const source = this.shelf.audios().get(audioId)?.source;
      if (source) sources.set(audioId, source);
    }
    this.player.setSources(sources);
  }
}

export const SessionContext = createContext<EditorSession | null>(null);
export const useSession = (): EditorSession => use(SessionContext)!;

/** Renders only when that part changes, so `select` must return a plain value or an object that is in the document. */
export function useDocument<Part>(select: (document: ProjectDocument) => Part): Part {
  const { store } = useSession();
  return useSyncExternalStore(store.subscribe, () => select(store.document()));
}

/** As `useDocument`, for something small that is worked out from it. It must be JSON. */
export const useDerived = <Part>(derive: (document: ProjectDocument) => Part): Part =>
  JSON.parse(useDocument((document) => JSON.stringify(derive(document))));

export const useHasClips = (): boolean => useDocument(({ tracks }) => tracks.some(({ clips }) => clips.length > 0));
