import type { OutputFormat } from '../../core/formats.js';
import type { LoudnessPlan, LoudnessPlanner } from '../../core/loudness/planner.js';
import { ceilingRoomDb, METER_ROOM_DB } from './ceiling-room.js';

export interface LoudnessGoal {
  format: OutputFormat;
  targetLufs: number;
  ceilingDbtp: number;
  /** The plan is to be played by a chain of effects, which has no slow gain and no second try. */
  isForChain?: boolean;
  /** It does not stop short for what the loudness costs. */
  insistsOnLoudness?: boolean;
}

/** A master further than this under its target has stopped short. */
export const SHORT_LU = 0.15;
const EXACT_LU = 0.04;

/**
 * The plan for one format of a master. The treatment and the loudness are chosen without regard to the format, so that
 * all formats agree; an MP3 then reaches the same loudness under its lower ceiling.
 */
export class FormatPlan {
  /** The latest drives that came out too quiet and too loud under the current ceiling. */
  private misses: Partial<Record<'quiet' | 'loud', { driveDb: number; missedLu: number }>> = {};

  private constructor(
    private readonly planner: LoudnessPlanner,
    public current: LoudnessPlan,
    /** The target, or as near to it as the master goes. */
    readonly lufs: number,
  ) {}

  /** `onDraft` gets the plan that all formats share, before its cost is measured in full, which seldom changes it. */
  static async choose(
    planner: LoudnessPlanner,
    { format, targetLufs, ceilingDbtp, isForChain, insistsOnLoudness }: LoudnessGoal,
    onDraft?: (plan: FormatPlan) => Promise<void>,
  ): Promise<FormatPlan> {
    const planOf = (common: LoudnessPlan): FormatPlan =>
      new FormatPlan(planner, common, common.lufs < targetLufs - EXACT_LU ? common.lufs : targetLufs);
    const chosen = await planner.choose(targetLufs, ceilingDbtp - METER_ROOM_DB);
    await onDraft?.(planOf(chosen));
    const plan = planOf(insistsOnLoudness ? chosen : await planner.withinLimits(chosen));
    await plan.allowFor({ moreRoomDb: ceilingRoomDb(format) - METER_ROOM_DB });
    if (isForChain) await plan.confirm();
    return plan;
  }

  /** Plans again for what the format needs: a lower ceiling, or more loudness for its codec to take. */
  async allowFor({ moreRoomDb, lostLu = 0 }: { moreRoomDb: number; lostLu?: number }): Promise<void> {
    if (moreRoomDb || Math.abs(lostLu) > EXACT_LU) await this.refit(moreRoomDb, lostLu);
  }

  /** Plans again, with a lower ceiling or knowing what the current plan came to. Nothing is done for neither. */
  async correct({ moreRoomDb = 0, measuredLufs }: { moreRoomDb?: number; measuredLufs?: number }): Promise<void> {
    const { current } = this;
    const missedLu = measuredLufs === undefined ? 0 : this.lufs - measuredLufs;
    if (!moreRoomDb && !(Math.abs(missedLu) > EXACT_LU)) return;
    const miss = { driveDb: current.settings.inputGainDb, missedLu };
    this.misses = moreRoomDb ? {} : { ...this.misses, [missedLu > 0 ? 'quiet' : 'loud']: miss };
    const { quiet, loud } = this.misses;
    // A forecast that has missed on both sides is worth less than the two measurements.
    if (quiet && loud) {
      const share = quiet.missedLu / (quiet.missedLu - loud.missedLu);
      const inputGainDb = quiet.driveDb + share * (loud.driveDb - quiet.driveDb);
      this.current = { ...current, settings: { ...current.settings, inputGainDb } };
      return;
    }
    await this.refit(moreRoomDb, missedLu);
  }

  /** Replaces the forecast by a run of the whole song, which is quicker than encoding twice. */
  async confirm(): Promise<void> {
    await this.correct({ measuredLufs: await this.planner.confirmLufs(this.current) });
  }

  private async refit(moreRoomDb: number, louderLu: number): Promise<void> {
    const { current } = this;
    const ceilingDbtp = current.settings.ceilingDbtp - moreRoomDb;
    if (current.lufs > -Infinity)
      this.current = await this.planner.refit(current, current.lufs + louderLu, ceilingDbtp);
    else this.current = { ...current, settings: { ...current.settings, ceilingDbtp } };
  }
}
