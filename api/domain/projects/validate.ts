import { z } from 'zod';
import { audioIdsOf, type Clip, MAX_BUSES, MAX_TRACKS, type Track } from '../../../audio/core/mixer/arrangement.js';
import { findProblem } from '../../../audio/core/mixer/problems.js';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document.js';
import { BPM_RANGE, MAX_TITLE_LENGTH, MUSIC_KEYS, TIME_SIGNATURES } from '../../../audio/core/mixer/project-options.js';
import { ARRANGEMENT_PARTS, trackSchema } from '../../../audio/core/mixer/schema.js';
import { requireUniqueIds } from '../../../audio/core/effects/schema.js';
import { numberIn } from '../../../audio/core/number-schema.js';
import { getOwnAudios } from '../audio/library.js';
import type { RequestContext } from '../context.js';
import { AppError, notFound, parseInput, userName } from '../errors.js';

export const DETAILS = z.object({
  title: userName(MAX_TITLE_LENGTH),
  bpm: numberIn(BPM_RANGE),
  musicKey: z.enum(MUSIC_KEYS),
  timeSignature: z.enum(TIME_SIGNATURES),
});

const DOCUMENT = DETAILS.extend({
  ...ARRANGEMENT_PARTS,
  tracks: z.array(z.unknown()).max(2 * (MAX_TRACKS + MAX_BUSES)),
});
const CHANGED_TRACKS = z.object({ tracks: z.array(trackSchema.nullable()) });
const UNIQUE_TRACKS = z.object({ tracks: z.array(z.object({ id: z.string() })).superRefine(requireUniqueIds) });

const inLowerCase = (clips: Clip[]): Clip[] => clips.map((clip) => ({ ...clip, audioId: clip.audioId.toLowerCase() }));

/** The document as it is stored. Tracks that are the same objects as in `before` are not looked at again. */
export function parseDocument(input: unknown, before?: ProjectDocument): ProjectDocument {
  const { tracks: given, ...rest } = parseInput(DOCUMENT, input);
  const known = new Set<unknown>(before?.tracks);
  const changed = parseInput(CHANGED_TRACKS, {
    tracks: given.map((track) => (known.has(track) ? null : (track ?? 0))),
  });
  const tracks = changed.tracks.map((track, index) =>
    track ? { ...track, clips: inLowerCase(track.clips), takes: inLowerCase(track.takes) } : (given[index] as Track),
  );
  parseInput(UNIQUE_TRACKS, { tracks });
  const document = { ...rest, tracks };
  const problem = findProblem(document);
  if (problem) throw new AppError(problem.code, problem.message, problem.details);
  return document;
}

/** As `parseDocument`, and each file that is new to it must be the caller's. */
export async function validateDocument(
  ctx: RequestContext,
  input: unknown,
  before?: ProjectDocument,
): Promise<ProjectDocument> {
  const document = parseDocument(input, before);
  const knownIds = new Set(before && audioIdsOf(before));
  const newIds = audioIdsOf(document).filter((id) => !knownIds.has(id));
  // The database's own refusal would end the transaction, and the other edits with it.
  if (newIds.some((id) => !z.guid().safeParse(id).success)) throw notFound('audio');
  const other =
    newIds.length > 0 && (await getOwnAudios(ctx, newIds)).find(({ kind }) => kind !== 'AUDIO' && kind !== 'MIDI');
  if (other) throw new AppError('NOT_AUDIO', `${other.name} is not audio.`, { name: other.name });
  return document;
}
