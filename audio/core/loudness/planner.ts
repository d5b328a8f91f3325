import type { FloatStore, LimiterModel } from '../mastering/limiter-model.js';
import { reachWithLimiter } from '../mastering/loudness-search.js';
import { MASTERING_CONTROLS } from '../mastering/settings.js';
import { clamp, tenth } from '../statistics.js';
import { bisect } from './bisect.js';
import { COST_GRADES, type GradedCost, gradeOf, type LoudnessAccount, type LoudnessCost, MOST_COST } from './cost.js';
import type { Outline } from './outline.js';
import { deepestDb, slowGainsDb } from './slow-gain.js';
import { limiterOnly, type StageSettings, type StoredSong } from './stage.js';
import { type TrialOptions, Trials } from './trials.js';
import { tryCost } from './try-cost.js';

export interface LoudnessPlan {
  settings: StageSettings;
  /** As forecast. */
  lufs: number;
}

interface ChosenPlan extends LoudnessPlan {
  /** By the quick measure. */
  cost: LoudnessCost;
}

export interface PlannerOptions extends TrialOptions {
  allowsSlowGain: boolean;
}

/** Up to the streaming services' loudness, a limiter may move its gain further before clipping takes over. */
const STREAMING_LUFS = -13.5;
const MOST_LIMITER_SPREAD_DB = { streaming: 3.5, louder: 1.5 };

const CLIPPING = { less: 0.55, usual: 0.72, more: 0.9 };
const RELEASE_MS = 30;
const SLOW_GAIN_SHARES = { NOTICEABLE: 0.35, HEAVY: 0.6 };
/** A song whose sections differ so little has nothing for a slow gain to even out. */
const LEAST_SLOW_GAIN_DB = 0.7;

/** More than this much over the drive that the loudness would take without a ceiling adds only distortion. */
const MOST_EXTRA_DRIVE_DB = 18;
/** A trim can make a song louder by itself. */
const LEAST_EXTRA_DRIVE_DB = -4;
const SKETCH_TRIALS = 2;
const SETTLED_DB = 0.25;
const MOST_TRIALS = 4;
/** Enough of the loudest passage to compare two treatments, or to see that a limiter is harmless. */
const QUICK_SECONDS = 12;

/** A master that stops short ends between once and three times this far inside the limits. */
const LIMIT_ROOM_DB = 0.1;
const MOST_BACK_OFFS = 7;
/** Roughly how much a cost in decibels falls for each decibel less drive, and for each LU less loudness. */
const COST_PER_DRIVE_DB = 0.6;
const COST_PER_LU = 1.5;

/** How far the worse of the two figures is past a bound, in dB. */
const excessOver = (bound: (typeof MOST_COST)['CLEAN'], { noiseToMaskDb, pumpingDb }: LoudnessCost): number =>
  Math.max(noiseToMaskDb - bound.noiseToMaskDb, pumpingDb - bound.pumpingDb);

/** Each figure on a scale from 0 (clean) to 1 (the most allowed). */
const severityOf = (cost: LoudnessCost, figure: 'noiseToMaskDb' | 'pumpingDb'): number =>
  Math.max(0, (cost[figure] - MOST_COST.CLEAN[figure]) / (MOST_COST.HEAVY[figure] - MOST_COST.CLEAN[figure]));

const harmOf = (cost: LoudnessCost): number =>
  Math.hypot(severityOf(cost, 'noiseToMaskDb'), severityOf(cost, 'pumpingDb'));

function graded(measured: LoudnessCost): GradedCost {
  const cost = {
    noiseToMaskDb: tenth(measured.noiseToMaskDb),
    worstNoiseToMaskDb: tenth(measured.worstNoiseToMaskDb),
    pumpingDb: tenth(measured.pumpingDb),
  };
  return { ...cost, grade: gradeOf(cost) };
}

/** Decides for one song how much of its loudness is slow gain, limiting and clipping, by trying them. */
export class LoudnessPlanner {
  private madeTrials: Trials | undefined;
  private readonly songLufs: number;
  private readonly fullCosts = new WeakMap<StageSettings, LoudnessCost>();

  constructor(
    private readonly song: StoredSong,
    private readonly limiterModel: LimiterModel,
    private readonly cells: FloatStore,
    private readonly options: PlannerOptions,
  ) {
    this.songLufs = limiterModel.forecast({
      inputGainDb: 0,
      ceilingDbtp: Infinity,
      releaseMs: RELEASE_MS,
    }).integratedLufs;
  }

  /** The cleanest way found to the loudness, whatever it costs: see `withinLimits`. */
  async choose(targetLufs: number, ceilingDbtp: number): Promise<LoudnessPlan> {
    const limited = await this.withLimiter(targetLufs, ceilingDbtp);
    if (limited) return limited;
    const base = { inputGainDb: 0, ceilingDbtp, releaseMs: RELEASE_MS, clipping: CLIPPING.usual, slowGainsDb: [] };
    const usual = await this.sketch(base, targetLufs);
    const remedy = this.remedyFor(usual);
    const other = remedy && (await this.sketch(remedy, targetLufs));
    // A treatment that cannot reach the loudness is cleaner for that alone.
    const isBetter = other && harmOf(other.cost) - other.lufs < harmOf(usual.cost) - usual.lufs;
    return this.settle((isBetter ? other : usual).settings, targetLufs, 'width');
  }

  /** The plan itself, or else with its drive taken back until its cost is just inside the limits. */
  async withinLimits(plan: LoudnessPlan): Promise<LoudnessPlan> {
    const { HEAVY } = MOST_COST;
    if (!plan.settings.clipping) return plan;
    const attempt = async (settings: StageSettings): Promise<{ settings: StageSettings; excessDb: number }> => ({
      settings,
      excessDb: excessOver(HEAVY, await this.fullCost(settings)) + 2 * LIMIT_ROOM_DB,
    });
    let over = await attempt(plan.settings);
    if (over.excessDb <= LIMIT_ROOM_DB) return plan;
    let within: typeof over | undefined;
    for (let turn = 0; !within || (turn < MOST_BACK_OFFS && within.excessDb < -LIMIT_ROOM_DB); turn++) {
      const overDb = over.settings.inputGainDb;
      const stepDb = within
        ? (overDb - within.settings.inputGainDb) * clamp(over.excessDb / (over.excessDb - within.excessDb), 0.1, 0.9)
        : (over.excessDb / COST_PER_DRIVE_DB) * 2 ** turn;
      const tried = await attempt({ ...plan.settings, inputGainDb: overDb - stepDb });
      if (tried.excessDb > LIMIT_ROOM_DB) over = tried;
      else within = tried;
    }
    const { settings } = within;
    // Every format aims at this loudness, so a forecast will not do.
    return { settings, lufs: await this.trials.wholeLufs(settings) };
  }

  /** The same treatment, driven to another loudness or under another ceiling, whatever it costs. */
  async refit({ settings }: LoudnessPlan, targetLufs: number, ceilingDbtp: number): Promise<LoudnessPlan> {
    const aim = { targetLufs, mostSpreadDb: Infinity };
    const limited = settings.clipping
      ? undefined
      : reachWithLimiter(this.limiterModel, this.linear(targetLufs, ceilingDbtp), aim, [settings.releaseMs]);
    if (limited) return { settings: limiterOnly(limited.settings), lufs: limited.forecast.integratedLufs };
    return this.settle({ ...settings, ceilingDbtp, clipping: settings.clipping || CLIPPING.usual }, targetLufs);
  }

  /** The loudness from a run of the whole song, where the forecast rests on excerpts. */
  async confirmLufs({ settings, lufs }: LoudnessPlan): Promise<number> {
    return settings.clipping ? this.trials.wholeLufs(settings) : lufs;
  }

  /** What a plan costs, as a report gives it. */
  async costOf(plan: LoudnessPlan): Promise<GradedCost> {
    const { settings } = plan;
    return (
      this.knownCostOf(plan) ??
      graded(settings.clipping ? await this.fullCost(settings) : (await this.withCost(plan)).cost)
    );
  }

  /** The same, where planning has measured it already. */
  knownCostOf(plan: LoudnessPlan | ChosenPlan): GradedCost | undefined {
    const measured = plan.settings.clipping
      ? this.fullCosts.get(plan.settings)
      : 'cost' in plan
        ? plan.cost
        : undefined;
    return measured && graded(measured);
  }

  /** A whole number of LUFS, not far under `lufs`, that was tried and earned a better grade than `cost`. */
  async cleanerThan(cost: GradedCost, lufs: number, ceilingDbtp: number): Promise<LoudnessAccount['cleaner']> {
    if (cost.grade === 'CLEAN') return null;
    const bound = MOST_COST[COST_GRADES[Math.min(COST_GRADES.indexOf(cost.grade) - 1, COST_GRADES.indexOf('SLIGHT'))]];
    for (let tried = { targetLufs: Math.round(lufs), cost }; ;) {
      const targetLufs = tried.targetLufs - Math.max(1, Math.ceil(excessOver(bound, tried.cost) / COST_PER_LU));
      if (targetLufs < MASTERING_CONTROLS.targetLufs.min) return null;
      tried = { targetLufs, cost: await this.costOf(await this.choose(targetLufs, ceilingDbtp)) };
      if (COST_GRADES.indexOf(tried.cost.grade) < COST_GRADES.indexOf(cost.grade)) return tried;
    }
  }

  dispose(): void {
    this.madeTrials?.outline.dispose();
  }

  /** Made at first use, since a limiter needs none. */
  private get trials(): Trials {
    return (this.madeTrials ??= new Trials(this.song, this.cells, this.options));
  }

  private get outline(): Outline {
    return this.trials.outline;
  }

  private linear(targetLufs: number, ceilingDbtp: number): { inputGainDb: number; ceilingDbtp: number } {
    return { inputGainDb: targetLufs - this.songLufs, ceilingDbtp };
  }

  /** Nothing is clipped where a limiter will do. */
  private async withLimiter(targetLufs: number, ceilingDbtp: number): Promise<ChosenPlan | undefined> {
    // The tone stage can take all that a song had, such as rumble.
    if (this.songLufs === -Infinity) {
      return this.withCost({
        settings: limiterOnly({ inputGainDb: 0, ceilingDbtp, releaseMs: RELEASE_MS }),
        lufs: -Infinity,
      });
    }
    const mostSpreadDb = MOST_LIMITER_SPREAD_DB[targetLufs <= STREAMING_LUFS ? 'streaming' : 'louder'];
    const found = reachWithLimiter(this.limiterModel, this.linear(targetLufs, ceilingDbtp), {
      targetLufs,
      mostSpreadDb,
    });
    if (!found) return undefined;
    const plan = await this.withCost({ settings: limiterOnly(found.settings), lufs: found.forecast.integratedLufs });
    return plan.cost.noiseToMaskDb <= MOST_COST.CLEAN.noiseToMaskDb ? plan : undefined;
  }

  /** The settings with the drive that the outline expects to give the loudness. */
  private solve(settings: StageSettings, targetLufs: number): LoudnessPlan {
    const { outline } = this;
    const linearDb = targetLufs - this.songLufs;
    const mostDb = linearDb + MOST_EXTRA_DRIVE_DB + deepestDb(settings.slowGainsDb);
    const driven = (inputGainDb: number): StageSettings => ({ ...settings, inputGainDb });
    const isLouder = (driveDb: number): boolean => outline.lufs(driven(driveDb)) > targetLufs;
    const solved = driven(bisect(linearDb + LEAST_EXTRA_DRIVE_DB, mostDb, 0.005, isLouder));
    return { settings: solved, lufs: outline.lufs(solved) };
  }

  /** Near enough to the loudness to compare treatments, from a few of the excerpts. */
  private async sketch(settings: StageSettings, targetLufs: number): Promise<ChosenPlan> {
    let plan = this.solve(settings, targetLufs);
    for (let trial = 0; trial < SKETCH_TRIALS; trial++) {
      const trim = await this.trials.run(plan.settings, 'few', 'tone');
      plan = this.solve({ ...plan.settings, trim }, targetLufs);
    }
    return this.withCost(plan);
  }

  /** Tries all the excerpts, until the outline had foreseen the result. */
  private async settle(settings: StageSettings, targetLufs: number, trims?: 'width'): Promise<LoudnessPlan> {
    let plan = this.solve(settings, targetLufs);
    for (let trial = 1, isSettled = false; trial <= MOST_TRIALS && !isSettled; trial++) {
      const trim = await this.trials.run(plan.settings, 'all', trial < MOST_TRIALS ? trims : undefined);
      const widenedDb = (trim?.sideDb[0] ?? 0) - (plan.settings.trim?.sideDb[0] ?? 0);
      isSettled = Math.max(Math.abs(widenedDb), Math.abs(this.outline.lufs(plan.settings) - plan.lufs)) < SETTLED_DB;
      plan = this.solve({ ...plan.settings, trim }, targetLufs);
    }
    return plan;
  }

  private async withCost(plan: LoudnessPlan): Promise<ChosenPlan> {
    return { ...plan, cost: await tryCost(this.song, plan.settings, 'quick', QUICK_SECONDS) };
  }

  private async fullCost(settings: StageSettings): Promise<LoudnessCost> {
    const cost = this.fullCosts.get(settings) ?? (await tryCost(this.song, settings, 'full'));
    this.fullCosts.set(settings, cost);
    return cost;
  }

  /** Where the usual treatment would be heard: evens the song out, and trades the worse fault for the lesser. */
  private remedyFor({ settings, cost }: ChosenPlan): StageSettings | undefined {
    const grade = gradeOf(cost);
    if (grade === 'CLEAN' || grade === 'SLIGHT') return undefined;
    const gainsDb = this.options.allowsSlowGain
      ? slowGainsDb(this.outline.songPowers(), this.songLufs, SLOW_GAIN_SHARES[grade])
      : [];
    const pumps = severityOf(cost, 'pumpingDb') > severityOf(cost, 'noiseToMaskDb');
    return {
      ...settings,
      clipping: pumps ? CLIPPING.more : CLIPPING.less,
      slowGainsDb: deepestDb(gainsDb) > LEAST_SLOW_GAIN_DB ? gainsDb : [],
    };
  }
}
