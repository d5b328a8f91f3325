import { type BlockStream, inFullBlocks, processStream } from '../core/block-stream.js';
import type { OutputFormat } from '../core/formats.js';
import type { Kernels } from '../core/kernels/kernels.js';
import { Limiter, type LimiterSettings } from '../core/limiter.js';
import { type EarlierDynamics, LimiterModel, type Replay } from '../core/mastering/limiter-model.js';
import { planLimiter } from '../core/mastering/loudness-search.js';
import type { Survey } from '../core/mastering/profile.js';
import { encode } from './encode.js';
import { surveyFile } from './inspect.js';
import { withRelay } from './relay.js';
import { BlockSpool, Spool } from './spool.js';
import { runAudioTask } from './tasks.js';
import { writeWhole } from './write-whole.js';

export interface DeliveryOrder {
  format: OutputFormat;
  outputPath: string;
  /** Null adds no gain, and only holds the ceiling. */
  targetLufs: number | null;
  ceilingDbtp: number;
  earlier?: EarlierDynamics;
  signal?: AbortSignal;
  /** Each stage's own share. Reading the source comes first, and is the caller's to report. */
  onProgress?: (stage: 'rendering' | 'verifying', share: number) => void;
}

/** The delivered file as measured, and what it took. */
export interface Delivery extends Survey {
  stoppedShort: boolean;
  inputGainDb: number;
  limitingDb: number;
}

/** True-peak meters differ by about this much, and the file should pass them all. */
const METER_ROOM_DB = 0.05;
/** Lossy coding moves peaks. With this much room, most songs pass at the first try. */
const MP3_ROOM_DB = 0.6;
const RETRY_ROOM_DB = 0.15;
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

/** How far under the ceiling a delivery first sets its limiter. */
export const ceilingRoomDb = ({ codec }: OutputFormat): number => METER_ROOM_DB + (codec === 'mp3' ? MP3_ROOM_DB : 0);

async function render(
  kernels: Kernels,
  audio: BlockSpool,
  settings: LimiterSettings,
  path: string,
  { format, signal, onProgress }: DeliveryOrder,
): Promise<Survey & { limitingDb: number }> {
  const { sampleRateHz } = format;
  const limiter = new Limiter(kernels, sampleRateHz, settings);
  const limited = processStream(
    kernels,
    audio.replay(kernels, (share) => onProgress?.('rendering', share)),
    limiter,
  );
  let survey: Survey;
  if (format.codec === 'mp3') {
    await encode(kernels, limited, format, path, signal);
    survey = await surveyFile(path, { signal, onProgress: (share) => onProgress?.('verifying', share) });
  } else {
    // A lossless file decodes to what went in, give or take a step of dither, so it is measured on the way.
    [survey] = await withRelay(
      kernels,
      (ring) => runAudioTask('surveyRing', { ring, sampleRateHz }),
      (relay) => encode(kernels, relay(limited), format, path, signal),
    );
    onProgress?.('verifying', 0);
  }
  const limitingDb = limiter.deepestReductionDb;
  limiter.dispose();
  return { ...survey, limitingDb };
}

async function renderUntilRight(
  kernels: Kernels,
  audio: BlockSpool,
  model: LimiterModel,
  path: string,
  order: DeliveryOrder,
): Promise<Delivery> {
  const { format, targetLufs, ceilingDbtp } = order;
  let roomDb = ceilingRoomDb(format);
  let codecLossLu = 0;
  for (let renders = 1; renders <= MOST_RENDERS; renders++) {
    const { settings, forecast } = planLimiter(
      model,
      targetLufs === null ? null : targetLufs + codecLossLu,
      ceilingDbtp - roomDb,
    );
    const result = await render(kernels, audio, settings, path, order);
    const { integratedLufs, truePeakDbtp } = result.profile.analysis;
    const overDb = (truePeakDbtp ?? -Infinity) - ceilingDbtp;
    const missedLu = targetLufs === null || integratedLufs === null ? 0 : targetLufs - integratedLufs;
    // A low bit rate drops treble, and loudness with it. That is made up once.
    const lostLu = targetLufs === null || integratedLufs === null ? 0 : forecast.integratedLufs - integratedLufs;
    const mendsLoudness = renders === 1 && Math.abs(lostLu) > LOUDNESS_TOLERANCE_LU;
    if (overDb <= 0 && !mendsLoudness) {
      return { ...result, inputGainDb: settings.inputGainDb, stoppedShort: missedLu > LOUDNESS_TOLERANCE_LU };
    }
    codecLossLu = lostLu;
    if (overDb > 0) {
      // Peaks that never reached the limiter's ceiling are not moved by lowering it a little, so the steps grow.
      roomDb += overDb + RETRY_ROOM_DB * 2 ** (renders - 1);
    }
  }
  throw new Error(`the encoded file stays over ${ceilingDbtp} dBTP`);
}

/** Reads the source once, into a spool beside `outputPath` and a model of the limiter, and lends both to `use`. */
export async function withLimiterModel<Result>(
  kernels: Kernels,
  source: BlockStream,
  { format, outputPath, earlier, signal }: Pick<DeliveryOrder, 'format' | 'outputPath' | 'earlier' | 'signal'>,
  use: (model: LimiterModel, audio: BlockSpool) => Result | Promise<Result>,
): Promise<Result> {
  const audio = new BlockSpool(outputPath);
  const cells = new Spool(outputPath);
  const replay: Replay = (fromFrame) => audio.replay(kernels, undefined, fromFrame);
  const model = new LimiterModel(kernels, format.sampleRateHz, cells, replay, earlier);
  try {
    await withRelay(
      kernels,
      (ring) => runAudioTask('cellsRing', { ring, sampleRateHz: format.sampleRateHz, descriptor: cells.descriptor }),
      async (relay) => {
        for await (const chunk of relay(inFullBlocks(kernels, source))) {
          signal?.throwIfAborted();
          audio.add(chunk);
        }
      },
    );
    return await use(model, audio);
  } finally {
    model.dispose();
    audio.close();
    cells.close();
  }
}

/**
 * Brings a stream at the format's rate to a loudness under a true-peak ceiling, encodes it, and checks the result.
 * The source is read once. The output appears only when it has passed.
 */
export async function deliver(kernels: Kernels, source: BlockStream, order: DeliveryOrder): Promise<Delivery> {
  const delivery = await withLimiterModel(kernels, source, order, (model, audio) =>
    writeWhole(order.outputPath, (path) => renderUntilRight(kernels, audio, model, path, order)),
  );
  order.onProgress?.('verifying', 1);
  return delivery;
}
