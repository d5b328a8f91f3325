// A DAWproject's `project.xml` as a project. Its clips are finished by `withSources`, once their files are measured.
import { gainToDb } from '../decibels.js';
import {
  type Clip,
  CLIP_GAIN_RANGE_DB,
  createClip,
  isBus,
  type Marker,
  MAX_TIMELINE_SECONDS,
  newId,
  type Track,
} from '../mixer/arrangement.js';
import { findProblem } from '../mixer/problems.js';
import type { ProjectDocument } from '../mixer/project-document.js';
import { BPM_RANGE, PROJECT_DEFAULTS, TIME_SIGNATURES } from '../mixer/project-options.js';
import { colorOfNewTrack } from '../mixer/track-colors.js';
import { clamp } from '../statistics.js';
import { childOf, type Element } from '../xml.js';
import { Account } from './losses.js';
import { VENDOR } from './native-devices.js';
import { midiOfNotes, type Note, notesIn } from './notes.js';
import { addPoints, relateToFaders } from './read-lanes.js';
import { nameOf, readStructure } from './read-structure.js';
import { type Scope, TimelineReader } from './read-timeline.js';
import { tooLarge } from './refusals.js';
import { Clock, numberOf, TempoMap } from './time.js';

const SAME_SECONDS = 1e-6;

/** A file that the project names, or the MIDI file made of a track's notes. */
export interface Source {
  path: string;
  midi?: Uint8Array<ArrayBuffer>;
}

export interface ReadProject {
  /** A clip's `audioId` is the index of its source, and its `trimEndSeconds` is not set yet. */
  document: Omit<ProjectDocument, 'title' | 'musicKey'>;
  sources: Source[];
  lengthsSeconds: Map<Clip, number>;
  account: Account;
}

const onTimeline = (seconds: number): number => clamp(seconds, 0, MAX_TIMELINE_SECONDS) || 0;

function readTransport(root: Element, account: Account): { clock: Clock; bpm: number; timeSignature: string } {
  const [transport, arrangement] = [childOf(root, 'Transport'), childOf(root, 'Arrangement')];
  const bpm = Math.max(1, numberOf(childOf(transport, 'Tempo'), 'value') ?? PROJECT_DEFAULTS.bpm);
  const tempo = new TempoMap(bpm, childOf(arrangement, 'TempoAutomation'));
  if (!tempo.isSteady) account.note('tempoChanges');
  const { numerator = '4', denominator = '4' } = childOf(transport, 'TimeSignature')?.attributes ?? {};
  const timeSignature = TIME_SIGNATURES.find((known) => known === `${numerator}/${denominator}`);
  const changes = childOf(arrangement, 'TimeSignatureAutomation')?.children.filter(({ tag }) => tag !== 'Target') ?? [];
  if (!timeSignature || changes.length > 1) account.note('timeSignature');
  return {
    clock: new Clock(tempo),
    bpm: account.clamp(bpm, BPM_RANGE, 'BPM'),
    timeSignature: timeSignature ?? PROJECT_DEFAULTS.timeSignature,
  };
}

export function readProject(root: Element): ReadProject {
  const account = new Account();
  const { clock, ...transport } = readTransport(root, account);
  const { tracks, master, trackById, bindings } = readStructure(root, account);
  const isOwn = childOf(root, 'Application')?.attributes.name === VENDOR;
  const sources: Source[] = [];
  const sourceIndexes = new Map<string, number>();
  const lengthsSeconds = new Map<Clip, number>();
  const notesByTrack = new Map<Track, Note[]>();
  const markers: Marker[] = [];

  function playerOf({ trackId }: Scope): Track | undefined {
    const track = trackById.get(trackId);
    if (track && !isBus(track)) return track;
    account.note('routing', track?.name);
    return undefined;
  }
  function addClip(path: string, offsetSeconds: number, scope: Scope): void {
    const track = playerOf(scope);
    if (!track) return;
    if (!sourceIndexes.has(path)) sourceIndexes.set(path, sources.push({ path }) - 1);
    const startSeconds = scope.fromSeconds - Math.min(0, offsetSeconds);
    const clip = createClip({
      id: newId(),
      audioId: `${sourceIndexes.get(path)}`,
      startSeconds: onTimeline(startSeconds),
      trimStartSeconds: onTimeline(offsetSeconds),
      fadeInSeconds: onTimeline(scope.fadeInSeconds),
      fadeOutSeconds: onTimeline(scope.fadeOutSeconds),
      gainDb: +account.clamp(gainToDb(scope.gain), CLIP_GAIN_RANGE_DB, track.name).toFixed(9),
    });
    track.clips.push(clip);
    lengthsSeconds.set(clip, scope.toSeconds - startSeconds);
  }

  const reader = new TimelineReader(
    root,
    {
      trackNameOf: ({ trackId }) => trackById.get(trackId)?.name,
      onAudio: (audio, offsetSeconds, scope) =>
        addClip(childOf(audio, 'File')?.attributes.path ?? '', offsetSeconds, scope),
      onNotes(notes, scope) {
        const { name } = notes.attributes;
        if (isOwn && name) return addClip(name, scope.clock.timeAt(scope.fromSeconds), scope);
        const track = notes.children.length > 0 && playerOf(scope);
        if (!track) return;
        if (notes.children.some(({ children }) => children.length)) account.note('automation', track.name);
        const known = notesByTrack.get(track) ?? notesByTrack.set(track, []).get(track)!;
        for (const note of notesIn(notes, scope)) known.push(note);
      },
      onPoints(points, scope) {
        const binding = bindings.get(childOf(points, 'Target')?.attributes.parameter);
        if (binding) addPoints(binding, points, scope);
        else if (points.children.length > 1) account.note('automation', trackById.get(scope.trackId)?.name);
      },
      onMarkers({ children }, scope) {
        for (const marker of children) {
          const seconds = onTimeline(scope.clock.secondsAt(numberOf(marker, 'time') ?? 0));
          markers.push({ id: newId(), seconds, name: nameOf(marker.attributes.name) });
        }
      },
    },
    account,
  );
  const lanes = childOf(root, 'Arrangement', 'Lanes');
  reader.readSong(lanes, clock);
  reader.readSong(childOf(root, 'Arrangement', 'Markers'), clock);
  const hasClip = ({ tag, children }: Element): boolean => tag === 'Clip' || children.some(hasClip);
  if (childOf(root, 'Scenes')?.children.some(hasClip)) account.note('launcher');

  for (const [track, notes] of notesByTrack) {
    if (!notes.length) continue;
    const startSeconds = onTimeline(notes.reduce((first, note) => Math.min(first, note.startSeconds), Infinity));
    const index = sources.push({ path: `${track.name || 'notes'}.mid`, midi: midiOfNotes(notes, startSeconds) }) - 1;
    track.clips.push(createClip({ id: newId(), audioId: `${index}`, startSeconds }));
  }
  tracks.forEach((track, index) => (track.color ??= colorOfNewTrack(index)));
  for (const channel of [...tracks, master]) relateToFaders(channel, account);
  const document = { ...transport, tracks, master, markers, loop: null };
  const { details } = findProblem(document) ?? {};
  if (details?.what) throw tooLarge(details.what, details.max!);
  return { document, sources, lengthsSeconds, account };
}

/** Clips that overlap crossfade by themselves, so a fade that only spells that out is dropped. */
function withoutCrossfades(clips: { clip: Clip; endSeconds: number }[]): Clip[] {
  const sorted = clips.toSorted((a, b) => a.clip.startSeconds - b.clip.startSeconds);
  sorted.slice(1).forEach(({ clip }, index) => {
    const earlier = sorted[index];
    const isOverlap = (seconds: number): boolean =>
      Math.abs(earlier.endSeconds - clip.startSeconds - seconds) < SAME_SECONDS;
    if (isOverlap(clip.fadeInSeconds)) clip.fadeInSeconds = 0;
    if (isOverlap(earlier.clip.fadeOutSeconds)) earlier.clip.fadeOutSeconds = 0;
  });
  return sorted.map(({ clip }) => clip);
}

/** `found` has an entry for each source, which is undefined where it could not be had. Its clips are then left out. */
export function withSources(
  { document, lengthsSeconds }: ReadProject,
  found: ({ audioId: string; durationSeconds: number } | undefined)[],
): ReadProject['document'] {
  const tracks = document.tracks.map((track) => {
    const clips = track.clips.flatMap((clip) => {
      const { audioId, durationSeconds = 0 } = found[Number(clip.audioId)] ?? {};
      const restSeconds = durationSeconds - clip.trimStartSeconds;
      const lengthSeconds = Math.min(restSeconds, lengthsSeconds.get(clip) ?? Infinity);
      if (!audioId || !(lengthSeconds > 0)) return [];
      const trimEndSeconds = +(restSeconds - lengthSeconds).toFixed(9);
      return [{ clip: { ...clip, audioId, trimEndSeconds }, endSeconds: clip.startSeconds + lengthSeconds }];
    });
    return { ...track, clips: withoutCrossfades(clips) };
  });
  return { ...document, tracks };
}
