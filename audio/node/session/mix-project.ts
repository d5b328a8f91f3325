import path from 'node:path';
import { AudioError } from '../../core/audio-error.js';
import { asStem, mergeMix, withMastering } from '../../core/automix/session/into-project.js';
import { mixSession, type SessionMix, type SessionOptions } from '../../core/automix/session/mix-session.js';
import type { ProfiledStem } from '../../core/automix/stems.js';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import { MASTERING_ENGINE_VERSION } from '../../core/mastering/engine.js';
import type { MasterReport } from '../../core/mastering/report.js';
import { profileStream } from '../../core/meters/profile.js';
import { type Arrangement, createArrangement } from '../../core/mixer/arrangement.js';
import { VOLUME_LANE } from '../../core/mixer/automation.js';
import { measureArrangement } from '../../core/mixer/measure.js';
import { heardPart } from '../../core/mixer/routing.js';
import { arrangementSchema } from '../../core/mixer/schema.js';
import { loadKernels } from '../kernels.js';
import { fitMasterBus } from '../mastering/master-bus.js';
import { master } from '../mastering/master.js';
import { mixdown } from '../rendering/mixdown.js';
import { renderProject } from '../rendering/render-project.js';
import { prepareAudios, type TrackFile } from '../rendering/track-feed.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { masteringOf, type SessionGoal } from './mastering-goal.js';

/** At the editor's own rate. */
export const PROJECT_MIX_FORMAT_ID = 'wav-48-24';
const FORMAT = OUTPUT_FORMATS[PROJECT_MIX_FORMAT_ID];

export interface MixProjectInput extends SessionOptions, SessionGoal {
  arrangement: Arrangement;
  files: Record<string, TrackFile>;
  /** An existing folder. */
  workDir: string;
  /** For the master that the project will then sound like. */
  outputPath: string;
  peaksPath?: string;
}

/** Each track that is heard, as a stem whose audio id is the track's id. */
async function profileTracks(
  { arrangement, files, workDir }: MixProjectInput,
  { signal, onProgress }: TaskOptions,
): Promise<ProfiledStem[]> {
  const kernels = loadKernels();
  const { sampleRateHz } = FORMAT;
  const heardIds = heardPart(arrangement).tracks.map(({ id }) => id);
  const tracks = arrangement.tracks.filter(
    ({ id, clips, mute, volume }) => clips.length && !mute && volume && heardIds.includes(id),
  );
  const order = { kernels, sampleRateHz, signal, onProgress: () => {} };
  const audios = await prepareAudios(tracks, files, { ...order, folder: workDir });
  const stems: ProfiledStem[] = [];
  for (const track of tracks) {
    const alone = createArrangement([asStem(track)], { limiter: false });
    const frames = measureArrangement(
      alone,
      (audioId) => audios.get(audioId)!.lengthFrames,
      sampleRateHz,
    ).tailsEndFrame;
    const blocks = mixdown(alone, { ...order, audios, frames, fadeFrames: 0 });
    const facts = { sampleRateHz, channels: 2, repairedSamples: 0 };
    stems.push({
      audioId: track.id,
      name: track.name,
      ...(await profileStream(kernels, blocks, facts, { hearsFaults: false })),
    });
    onProgress?.('analyzing', stems.length / tracks.length);
  }
  return stems;
}

function requireRoom(arrangement: Arrangement): Arrangement {
  if (arrangementSchema.safeParse(arrangement).success) return arrangement;
  throw new AudioError('NO_ROOM_FOR_MIX', 'the project has no room for the effects and buses of an automatic mix');
}

/** What the Mixing Chain does, to a project. The mix's arrangement is the whole project, with its mastering on the master bus. */
export async function mixProject(
  input: MixProjectInput,
  { signal, onProgress }: TaskOptions,
): Promise<{ mix: SessionMix; master: MasterReport; durationSeconds: number }> {
  const { files, outputPath, peaksPath } = input;
  const trackCount = input.arrangement.tracks.length;
  const costs = { analyzing: trackCount, combining: 0.6 * trackCount, mastering: 8, verifying: 5 };
  const progress = stagedProgress(costs, onProgress);
  const during = (stage: keyof typeof costs): TaskOptions => ({
    signal,
    onProgress: (_, share) => progress(stage, share),
  });
  progress('analyzing', 0);
  const mix = mixSession(await profileTracks(input, during('analyzing')), input);
  const merged = requireRoom(mergeMix(input.arrangement, mix.arrangement));

  // The master's fader comes after its effects, and so does a fade-out on it.
  const automation = merged.master.automation.filter(({ id }) => id !== VOLUME_LANE);
  const song = { path: path.join(input.workDir, 'mix'), profilePath: path.join(input.workDir, 'profile') };
  const arrangement = { ...merged, master: { ...merged.master, automation } };
  const order = {
    arrangement,
    files,
    format: FORMAT,
    normalize: false,
    outputPath: song.path,
    profilePath: song.profilePath,
  };
  const { durationSeconds } = await renderProject(order, during('combining'));
  const { recipe, ...report } = await master(
    {
      ...masteringOf(mix, input),
      engineVersion: MASTERING_ENGINE_VERSION,
      song,
      formatId: PROJECT_MIX_FORMAT_ID,
      outputPath,
      peaksPath,
    },
    during('mastering'),
  );
  const { bus } = await fitMasterBus({ path: song.path, recipe: recipe! }, during('verifying'));
  return { mix: { ...mix, arrangement: requireRoom(withMastering(merged, bus)) }, master: report, durationSeconds };
}

export const mixProjectTask = defineTask(import.meta.url, mixProject);
