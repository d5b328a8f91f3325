// How far under the ceiling the loudness stage works, so that the delivered file passes every meter.
import { takeFrames, tapStream } from '../../core/block-stream.js';
import { gainToDb } from '../../core/decibels.js';
import type { OutputFormat } from '../../core/formats.js';
import { applyStage, type StageSettings } from '../../core/loudness/stage.js';
import type { EarlierDynamics } from '../../core/mastering/limiter-model.js';
import { LoudnessMeter } from '../../core/meters/loudness-meter.js';
import type { BlockSpool } from '../files/spool.js';
import { encodeMeasured, type Rendering } from './limited-render.js';
import type { MeasuredMp3 } from './mp3-peaks.js';

/** True-peak meters differ by about this much, and the file should pass them all. */
export const METER_ROOM_DB = 0.05;
/** Lossy coding moves peaks. With this much room, most songs pass at the first try. */
const MP3_ROOM_DB = 0.6;
const RETRY_ROOM_DB = 0.15;
/** A song that is this long has a part encoded first, which shows in a fraction of the time whether the room will do. */
const LEAST_TRIED_SECONDS = 60;
const TRIAL_SECONDS = 12;
/** The whole song holds higher peaks than a part of it. */
const TRIAL_ROOM_DB = 0.4;
/** Where the highest peaks are dipped, this many of the part's may pass, and a little room is added for the rest. */
const DIPPED_IN_TRIAL = 1;
const DIPPED_TRIAL_ROOM_DB = 0.05;

/** The room of a first try. */
export const ceilingRoomDb = ({ codec }: OutputFormat): number => METER_ROOM_DB + (codec === 'mp3' ? MP3_ROOM_DB : 0);

/** What to add after a render. Peaks that never reached the ceiling are not moved by a small step, so the steps grow. */
export const retryRoomDb = (overDb: number, renders: number): number =>
  overDb > 0 ? overDb + RETRY_ROOM_DB * 2 ** (renders - 1) : 0;

/** How much more room an MP3 needs, and how much loudness it loses, going by a part of its loudest passage. */
export async function tryEncoding(
  rendering: Rendering,
  audio: BlockSpool,
  settings: StageSettings,
  path: string,
  { ceilingDbtp, earlier }: { ceilingDbtp: number; earlier?: EarlierDynamics },
): Promise<{ moreRoomDb: number; lostLu: number }> {
  const { kernels, audioRateHz, format } = rendering;
  if (format.codec !== 'mp3' || audio.frames < LEAST_TRIED_SECONDS * audioRateHz) return { moreRoomDb: 0, lostLu: 0 };
  const startSeconds = earlier?.passageStartSeconds ?? 0;
  const part = takeFrames(audio.replay(kernels, undefined, startSeconds * audioRateHz), TRIAL_SECONDS * audioRateHz);
  const meter = new LoudnessMeter(kernels, audioRateHz);
  const limited = tapStream(applyStage(kernels, part, audioRateHz, settings, { startSeconds }), ({ block, frames }) =>
    meter.weigh(block, frames),
  );
  const trial = { ...rendering, frames: TRIAL_SECONDS * audioRateHz, dipsOverDbtp: undefined, onProgress: undefined };
  const { profile, slotPeaks } = (await encodeMeasured(trial, limited, settings.ceilingDbtp, path)) as MeasuredMp3;
  meter.dispose();
  const { truePeakDbtp, integratedLufs } = profile.analysis;
  const lostLu = integratedLufs === null ? 0 : meter.integratedLufs() - integratedLufs;
  if (rendering.dipsOverDbtp === undefined) {
    const overDb = (truePeakDbtp ?? -Infinity) - ceilingDbtp;
    return { moreRoomDb: overDb > 0 ? overDb + TRIAL_ROOM_DB : 0, lostLu };
  }
  const overDb = gainToDb(slotPeaks.sort((one, other) => other - one)[DIPPED_IN_TRIAL]) - rendering.dipsOverDbtp;
  return { moreRoomDb: overDb > 0 ? overDb + DIPPED_TRIAL_ROOM_DB : 0, lostLu };
}
