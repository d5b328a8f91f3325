import { In, Not } from 'typeorm';
import { withoutExtension, withoutResultMarks } from '../../audio/core/file-names.js';
import { getOwnAudios } from '../../api/domain/audio/library.js';
import { readPeaks } from '../../api/domain/audio/playback.js';
import type { RequestContext } from '../../api/domain/context.js';
import { parseInput } from '../../api/domain/errors.js';
import { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { findCover } from '../../api/domain/tags/covers.js';
import { inRequest } from '../../api/domain/tags/runner.js';
import { ensureSurvey } from '../../api/domain/tags/surveys.js';
import { placeAlbum } from '../../audio/core/album/plan.js';
import { type AlbumProblem, checkAlbum } from '../../audio/core/album/release.js';
import type { SongPlace } from '../../audio/core/album/sequence.js';
import { OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { PEAKS_PER_SECOND } from '../../audio/core/meters/analysis.js';
import { type Silences, silencesOf } from '../../audio/core/release/survey.js';
import type { Tags } from '../../audio/core/release/tag-fields.js';
import { getMasterableAudio } from '../common/masters.js';
import { soundOf } from './album-job.js';
import { readLabels } from './labels.js';
import { ALBUM, readOrder, SONG_TOOL } from './order.js';

export function startAlbum(ctx: RequestContext, typed: unknown): Promise<Job> {
  const request = parseInput(ALBUM, typed);
  return submitJob(ctx, request.idempotencyKey, async (tx) => {
    const { input, outputFormat, earlier, cost } = await readOrder(tx, request);
    const { songs, reference, tags } = input;
    const audioIds = [...songs.flatMap(({ source, instrumental }) => [source, instrumental]), reference, tags.coverId];
    const where = earlier && { familyId: earlier.familyId, status: Not(In(['FAILED', 'CANCELLED'])) };
    const lastNumber = where && (await tx.db.maximum(Job, 'versionNumber', where));
    return {
      kind: 'ALBUM',
      title:
        tags.title ??
        songs[0].tags.title ??
        withoutResultMarks(withoutExtension((await getMasterableAudio(tx, songs[0].source)).name)),
      input,
      inputAudioIds: [...new Set(audioIds.flatMap((id) => id ?? []))],
      referenceId: reference,
      outputFormat,
      versionNumber: (lastNumber ?? 0) + 1,
      ...(earlier && { familyId: earlier.familyId }),
      charge: cost ? { tool: SONG_TOOL, credits: cost } : null,
    };
  });
}

export interface AlbumPreview {
  cost: number;
  coverId: string | null;
  problems: AlbumProblem[];
  songs: (SongPlace & { tags: Tags; silentStartSeconds: number; silentEndSeconds: number })[];
}

/** What `startAlbum` would decide, charge and find. */
export async function previewAlbum(ctx: RequestContext, typed: unknown): Promise<AlbumPreview> {
  const order = await readOrder(ctx, parseInput(ALBUM, typed));
  const { songs, earlierPlan } = order.input;
  const sound = soundOf(order);
  const runner = inRequest(ctx);
  const surveys = await Promise.all(songs.map(({ source }) => ensureSurvey(runner, source)));
  const audios = await getOwnAudios(
    ctx,
    songs.map(({ source }) => source),
  );
  const labels = await readLabels(runner, order.input, audios);
  const silences: Silences[] = await Promise.all(
    songs.map(async ({ source, startSeconds, endSeconds }) => {
      const edges = [startSeconds, endSeconds ?? Infinity].map((seconds) => seconds * PEAKS_PER_SECOND);
      return silencesOf((await readPeaks(ctx, source)).subarray(...edges));
    }),
  );
  const checked = songs.map(({ gapSeconds }, at) => ({
    tags: labels.songs[at],
    survey: surveys[at],
    silences: { ...silences[at], endSeconds: silences[at].endSeconds + gapSeconds },
  }));
  const cover = await findCover(ctx, labels.coverId);
  return {
    cost: order.cost,
    coverId: labels.coverId,
    problems: checkAlbum(checked, cover?.picture ?? null, OUTPUT_FORMATS[sound.formatId]),
    songs: placeAlbum(sound, surveys, earlierPlan).map((place, at) => ({
      ...place,
      tags: labels.songs[at],
      silentStartSeconds: silences[at].startSeconds,
      silentEndSeconds: silences[at].endSeconds,
    })),
  };
}
