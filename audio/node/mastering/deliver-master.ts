// Delivery through the loudness stage of engine version 2.
import type { BlockStream } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import type { LoudnessAccount } from '../../core/loudness/cost.js';
import type { Reductions } from '../../core/loudness/maximizer.js';
import type { StageSettings } from '../../core/loudness/stage.js';
import type { Profiled } from '../../core/meters/profile.js';
import type { BlockSpool } from '../files/spool.js';
import { writeWhole } from '../files/write-whole.js';
import type { TaskOptions } from '../threads/task.js';
import { Accountant } from './accountant.js';
import { METER_ROOM_DB, retryRoomDb, tryEncoding } from './ceiling-room.js';
import type { Delivery } from './deliver.js';
import { FormatPlan, type LoudnessGoal, SHORT_LU } from './format-plan.js';
import { type Rendering, renderLimited } from './limited-render.js';
import { checkLoudness, LoudnessMissed } from './loudness-check.js';
import { previewer } from './previewer.js';
import { type PlannerOrder, withPlanner } from './spooled-song.js';

export interface MasterOrder extends PlannerOrder, LoudnessGoal {
  leadFrames?: number;
  finish?: Rendering['finish'];
  /** A second stream of the same length, which gets the very same settings. It is read once for each try. */
  instrumental?: {
    open(): BlockStream;
    outputPath: string;
    finish?: Rendering['finish'];
  };
  /** Each stage's own share. Reading the source comes first, and is the caller's to report. */
  onProgress?: Rendering['onProgress'];
  /** Hears the opening of each plan, before that is encoded. */
  onPreview?: TaskOptions['onPreview'];
}

/** The delivered files as measured, and what it took. */
export interface MasterDelivery extends Delivery {
  loudness: LoudnessAccount;
  stage: StageSettings;
  instrumental?: Profiled;
}

interface Work {
  rendering: Rendering;
  audio: BlockSpool;
  plan: FormatPlan;
  order: MasterOrder;
  accountant: Accountant;
  show(plan: FormatPlan): Promise<void>;
}

type Rendered = Profiled & Reductions & Pick<MasterDelivery, 'instrumental'>;

const MOST_RENDERS = 11;
/** So that any two formats are within 0.2 LU of each other. */
const LOUDNESS_TOLERANCE_LU = 0.09;
/** Before an MP3 is encoded. The rest is for what the codec takes. */
const UNENCODED_TOLERANCE_LU = 0.07;
const MOST_CHECKS = 4;
/** After this many renders, only the ceiling is worth another. */
const MOST_LOUDNESS_RENDERS = 8;

/** With an instrumental, each file is half of the rendering. */
const halfOf = ({ onProgress }: Rendering, half: 0 | 1): Pick<Rendering, 'onProgress'> => ({
  onProgress: (stage, share) => stage === 'rendering' && onProgress?.(stage, (half + share) / 2),
});

/** Given `checkedLufs`, it stops at the end of a stream that is not that loud. */
function renderSong(work: Work, path: string, checkedLufs?: number): Promise<Rendered | LoudnessMissed> {
  const { rendering, audio, plan, order } = work;
  const { kernels, format } = rendering;
  function finish(blocks: BlockStream): BlockStream {
    const finished = order.finish?.(blocks) ?? blocks;
    if (checkedLufs === undefined) return finished;
    const aim = { lufs: checkedLufs, toleranceLu: UNENCODED_TOLERANCE_LU };
    return checkLoudness(kernels, finished, format.sampleRateHz, aim);
  }
  const songRendering = { ...rendering, finish, ...(order.instrumental && halfOf(rendering, 0)) };
  return renderLimited(songRendering, audio.replay(kernels), plan.current.settings, path).catch((error) => {
    if (error instanceof LoudnessMissed) return error;
    throw error;
  });
}

async function renderUntilRight(work: Work, songPath: string, instrumentalPath?: string): Promise<Rendered> {
  const { rendering, audio, plan, order, show } = work;
  const { format, audioRateHz } = rendering;
  const overDbOf = ({ profile }: Profiled): number => (profile.analysis.truePeakDbtp ?? -Infinity) - order.ceilingDbtp;

  const trial = await tryEncoding(rendering, audio, plan.current.settings, songPath, order);
  await plan.allowFor(trial);
  const isMp3 = format.codec === 'mp3';
  const isSlowToMake = format.codec === 'flac' || format.sampleRateHz !== audioRateHz;
  if (isSlowToMake && !isMp3 && !order.isForChain) await plan.confirm();
  work.accountant.begin();
  for (let renders = 1, checks = isMp3 ? MOST_CHECKS : 0; renders <= MOST_RENDERS;) {
    const { settings } = plan.current;
    await show(plan);
    const song = await renderSong(work, songPath, checks ? plan.lufs + trial.lostLu : undefined);
    // A whole file says better than the trial what the codec takes.
    checks = song instanceof LoudnessMissed ? checks - 1 : 0;
    if (song instanceof LoudnessMissed) {
      await plan.correct({ measuredLufs: song.lufs - trial.lostLu });
      continue;
    }
    const measuredLufs = song.profile.analysis.integratedLufs ?? undefined;
    const isOff = Math.abs(plan.lufs - (measuredLufs ?? plan.lufs)) > LOUDNESS_TOLERANCE_LU;
    let overDb = overDbOf(song);
    if (overDb <= 0 && (!isOff || renders >= MOST_LOUDNESS_RENDERS)) {
      if (!order.instrumental || !instrumentalPath) return song;
      const second = { ...rendering, finish: order.instrumental.finish, ...halfOf(rendering, 1) };
      const instrumental = await renderLimited(second, order.instrumental.open(), settings, instrumentalPath);
      overDb = overDbOf(instrumental);
      if (overDb <= 0) return { ...song, instrumental };
    }
    await plan.correct({ moreRoomDb: retryRoomDb(overDb, renders++), measuredLufs });
  }
  throw new Error(`the encoded file stays over ${order.ceilingDbtp} dBTP`);
}

/**
 * Brings a stream to a loudness under a true-peak ceiling, encodes it, checks the result and measures what it cost.
 * The source is read once. The outputs appear only when all have passed.
 */
export async function deliverMaster(
  kernels: Kernels,
  source: BlockStream,
  order: MasterOrder,
): Promise<MasterDelivery> {
  const { format, sourceRateHz: audioRateHz, leadFrames, instrumental, signal, onProgress } = order;
  const delivery = await withPlanner(kernels, source, order, async (planner, audio, runAside) => {
    const dipsOverDbtp = order.ceilingDbtp - METER_ROOM_DB;
    const rendering = {
      kernels,
      audioRateHz,
      frames: audio.frames,
      format,
      dipsOverDbtp,
      leadFrames,
      signal,
      onProgress,
    };
    const show = previewer(rendering, audio, order);
    const plan = await FormatPlan.choose(planner, order, show);
    const accountant = new Accountant(planner, plan, order.ceilingDbtp - METER_ROOM_DB, runAside);
    const work = { rendering, audio, order, show, plan, accountant };
    async function deliverTo(songPath: string, instrumentalPath?: string): Promise<MasterDelivery> {
      const rendered = await renderUntilRight(work, songPath, instrumentalPath);
      const stoppedShort = (rendered.profile.analysis.integratedLufs ?? -Infinity) < order.targetLufs - SHORT_LU;
      const stage = plan.current.settings;
      return { ...rendered, stoppedShort, stage, loudness: await accountant.finish(rendered) };
    }
    return writeWhole(order.outputPath, (songPath) =>
      instrumental ? writeWhole(instrumental.outputPath, (path) => deliverTo(songPath, path)) : deliverTo(songPath),
    );
  });
  onProgress?.('verifying', 1);
  return delivery;
}
