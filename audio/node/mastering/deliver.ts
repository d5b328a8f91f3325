// Delivery through the plain limiter: engine version 1, and any render that only has to hold a ceiling.
import type { BlockStream } from '../../core/block-stream.js';
import type { OutputFormat } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { applyStage, limiterOnly } from '../../core/loudness/stage.js';
import type { EarlierDynamics } from '../../core/mastering/limiter-model.js';
import { type LimiterPlan, planLimiter } from '../../core/mastering/loudness-search.js';
import { kWeightingOffsetDb } from '../../core/meters/k-weighting.js';
import type { Profiled } from '../../core/meters/profile.js';
import { writeWhole } from '../files/write-whole.js';
import type { TaskOptions } from '../threads/task.js';
import { ceilingRoomDb, retryRoomDb, tryEncoding } from './ceiling-room.js';
import { type Rendering, renderLimited } from './limited-render.js';
import { writePreview } from './preview.js';
import { type SpooledSong, withSpooledSong } from './spooled-song.js';

export interface DeliveryOrder {
  format: OutputFormat;
  /** The format's, if left out. The source is limited at its own rate, and resampled after. */
  sourceRateHz?: number;
  outputPath: string;
  /** Null adds no gain, and only holds the ceiling. */
  targetLufs: number | null;
  ceilingDbtp: number;
  earlier?: EarlierDynamics;
  signal?: AbortSignal;
  /** Each stage's own share. Reading the source comes first, and is the caller's to report. */
  onProgress?: (stage: 'rendering' | 'verifying', share: number) => void;
  /** Hears the opening of each plan, before that is encoded. */
  onPreview?: TaskOptions['onPreview'];
}

/** The delivered file as measured, and what it took. */
export interface Delivery extends Profiled {
  stoppedShort: boolean;
  limitingDb: number;
}

const MOST_RENDERS = 6;
const LOUDNESS_TOLERANCE_LU = 0.15;

/** What each stage of a delivery costs, where reading and equalising a WAV file costs 1. */
export function deliveryCosts({ codec }: OutputFormat): { rendering: number; verifying: number } {
  return {
    wav: { rendering: 1, verifying: 0.02 },
    flac: { rendering: 1.5, verifying: 0.02 },
    mp3: { rendering: 11, verifying: 2 },
  }[codec];
}

async function renderUntilRight(
  rendering: Rendering,
  { audio, model }: SpooledSong,
  path: string,
  order: DeliveryOrder,
): Promise<Delivery> {
  const { kernels, audioRateHz } = rendering;
  const { format, targetLufs, ceilingDbtp, signal, onPreview } = order;
  let roomDb = ceilingRoomDb(format);
  let codecLossLu = kWeightingOffsetDb(audioRateHz) - kWeightingOffsetDb(format.sampleRateHz);
  async function makePlan(): Promise<LimiterPlan> {
    const plan = planLimiter(model, targetLufs === null ? null : targetLufs + codecLossLu, ceilingDbtp - roomDb);
    if (!onPreview) return plan;
    const blocks = applyStage(kernels, audio.replay(kernels), audioRateHz, limiterOnly(plan.settings));
    const planned = { blocks, frames: audio.frames, sampleRateHz: audioRateHz, ...plan.forecast };
    const preview = await writePreview(kernels, planned, path, signal);
    if (preview) onPreview(preview);
    return plan;
  }

  const firstPlan = await makePlan();
  const { moreRoomDb } = await tryEncoding(rendering, audio, limiterOnly(firstPlan.settings), path, order);
  roomDb += moreRoomDb;
  for (let renders = 1; renders <= MOST_RENDERS; renders++) {
    const { settings, forecast } = renders === 1 && !moreRoomDb ? firstPlan : await makePlan();
    const result = await renderLimited(rendering, audio.replay(kernels), limiterOnly(settings), path);
    const { integratedLufs, truePeakDbtp } = result.profile.analysis;
    const overDb = (truePeakDbtp ?? -Infinity) - ceilingDbtp;
    const missedLu = targetLufs === null || integratedLufs === null ? 0 : targetLufs - integratedLufs;
    // A low bit rate drops treble, and loudness with it. That is made up once.
    const lostLu = targetLufs === null || integratedLufs === null ? 0 : forecast.integratedLufs - integratedLufs;
    const mendsLoudness = renders === 1 && Math.abs(lostLu) > LOUDNESS_TOLERANCE_LU;
    if (overDb <= 0 && !mendsLoudness) {
      return { ...result, stoppedShort: missedLu > LOUDNESS_TOLERANCE_LU };
    }
    codecLossLu = lostLu;
    roomDb += retryRoomDb(overDb, renders);
  }
  throw new Error(`the encoded file stays over ${ceilingDbtp} dBTP`);
}

/**
 * Brings a stream to a loudness under a true-peak ceiling, encodes it, and checks the result.
 * The source is read once. The output appears only when it has passed.
 */
export async function deliver(kernels: Kernels, source: BlockStream, order: DeliveryOrder): Promise<Delivery> {
  const { format, sourceRateHz: audioRateHz = format.sampleRateHz, signal, onProgress } = order;
  const delivery = await withSpooledSong(kernels, source, order, (song) =>
    writeWhole(order.outputPath, (path) =>
      renderUntilRight(
        { kernels, audioRateHz, frames: song.audio.frames, format, signal, onProgress },
        song,
        path,
        order,
      ),
    ),
  );
  onProgress?.('verifying', 1);
  return delivery;
}
