// `saveProject` and `addTrack`, which know a track as one file.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { withoutExtension } from '../../../audio/core/file-names.js';
import {
  isBus,
  MAX_TRACK_NAME_LENGTH,
  MAX_TRACKS,
  newId,
  type Track,
  trackOfAudio,
} from '../../../audio/core/mixer/arrangement.js';
import { fromOneClipTrack, type OneClipTrack, toOneClipTracks } from '../../../audio/core/mixer/one-clip-tracks.js';
import { clipSchema, trackSchema } from '../../../audio/core/mixer/schema.js';
import { requireUniqueIds } from '../../../audio/core/effects/schema.js';
import { getOwnAudio } from '../audio/library.js';
import type { RequestContext } from '../context.js';
import { requireRevision } from '../edits/edit-log.js';
import { AppError, parseInput } from '../errors.js';
import { documentOf, type Project, ProjectStatus } from './project.js';
import { changeProject, replaceDocument, subjectOf, withoutNulls, withProjectLocked } from './projects.js';
import { DETAILS } from './validate.js';

const ONE_CLIP_TRACK = trackSchema
  .pick({ name: true, color: true, volume: true, pan: true, mute: true, solo: true, fxChain: true })
  .extend(clipSchema.omit({ gainDb: true }).shape);

const TRACKS = z.object({
  tracks: z.array(z.unknown()).max(MAX_TRACKS).pipe(z.array(ONE_CLIP_TRACK).superRefine(requireUniqueIds)),
});

const SAVE = DETAILS.partial().extend({
  id: z.string(),
  revision: z.int(),
  saveId: z.string().max(100).optional(),
  status: z.enum(ProjectStatus).optional(),
  tempoBpm: DETAILS.shape.bpm.optional(),
  tracks: z.unknown().optional(),
  master: z.looseObject({}).optional(),
});

const isShownWhole = ({ clips, takes, sends, sidechains, automation, outputId }: Track): boolean =>
  clips.length === 1 && !clips[0].gainDb && !outputId && [takes, sends, sidechains, automation].flat().length === 0;

function wouldErase({ id, name }: Track): AppError {
  const message = `Track "${name || id}" holds more than \`tracks\` shows. Change it with \`editProject\`.`;
  return new AppError('SAVE_WOULD_ERASE', message, { trackId: id, trackName: name });
}

/** What the saved tracks cannot express is kept, and buses and empty tracks stay after the track that they followed. */
function withSavedTracks(tracks: Track[], saved: OneClipTrack[]): Track[] {
  const savedIds = new Set(saved.map(({ id }) => id));
  const erased = tracks.find((track) =>
    savedIds.has(track.id) ? isBus(track) : track.clips.length && !isShownWhole(track),
  );
  if (erased) throw wouldErase(erased);
  const merged = saved.map((one) =>
    fromOneClipTrack(
      one,
      tracks.find(({ id }) => id === one.id),
      newId(),
    ),
  );
  let place = 0;
  for (const track of tracks) {
    if (savedIds.has(track.id)) place = merged.findIndex(({ id }) => id === track.id) + 1;
    else if (!track.clips.length) merged.splice(place++, 0, track);
  }
  return merged;
}

export function saveProject(ctx: RequestContext, input: object): Promise<Project> {
  const { id, revision, saveId, status, tracks, master, bpm, tempoBpm, ...details } = parseInput(
    SAVE,
    withoutNulls(input),
  );
  return withProjectLocked(ctx, id, async (tx, project) => {
    // The same save again, because its answer was lost.
    if (saveId && saveId === project.lastSaveId) return project;
    requireRevision(subjectOf(project), revision);
    const document = documentOf(project);
    const changed = {
      ...document,
      ...details,
      // A caller that sends back the rounded tempo has not changed it.
      bpm: tempoBpm ?? (bpm === undefined || bpm === project.bpm ? document.bpm : bpm),
      tracks: tracks ? withSavedTracks(document.tracks, parseInput(TRACKS, { tracks }).tracks) : document.tracks,
      master: { ...document.master, ...master },
    };
    return replaceDocument(tx, project, changed, { ...withoutNulls({ status }), lastSaveId: saveId ?? null });
  });
}

export async function addTrack(
  ctx: RequestContext,
  projectId: string,
  audioId: string,
  name?: string | null,
): Promise<OneClipTrack> {
  const audio = await getOwnAudio(ctx, audioId);
  const track = trackOfAudio(audio.id, {
    id: randomUUID(),
    name: name ?? withoutExtension(audio.name).slice(0, MAX_TRACK_NAME_LENGTH).toWellFormed(),
  });
  const { arrangement } = await changeProject(ctx, projectId, (document) => {
    parseInput(z.object({ tracks: z.array(z.unknown()).max(MAX_TRACKS) }), {
      tracks: [...document.tracks.filter((one) => !isBus(one)), track],
    });
    return { ...document, tracks: [...document.tracks, track] };
  });
  return toOneClipTracks(arrangement.tracks).at(-1)!;
}
