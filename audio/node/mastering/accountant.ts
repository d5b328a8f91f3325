import type { LoudnessAccount } from '../../core/loudness/cost.js';
import type { Reductions } from '../../core/loudness/maximizer.js';
import type { LoudnessPlan, LoudnessPlanner } from '../../core/loudness/planner.js';
import { deepestDb } from '../../core/loudness/slow-gain.js';
import { tenth } from '../../core/statistics.js';
import type { FormatPlan } from './format-plan.js';
import { type Costs, lentCostsTask } from './lent-song.js';
import type { RunAside } from './spooled-song.js';

/** Works out what a master's loudness cost. That takes as long as rendering it, so another core does it meanwhile. */
export class Accountant {
  private begun: { plan: LoudnessPlan; costs: Promise<Costs> } | undefined;

  constructor(
    private readonly planner: LoudnessPlanner,
    private readonly plan: FormatPlan,
    private readonly ceilingDbtp: number,
    private readonly runAside: RunAside,
  ) {}

  /** Call it as the first render starts. */
  begin(): void {
    const { current: plan, lufs } = this.plan;
    const knownCost = this.planner.knownCostOf(plan);
    if (knownCost?.grade === 'CLEAN') return;
    this.begun = {
      plan,
      costs: this.runAside(lentCostsTask, { plan, knownCost, lufs, ceilingDbtp: this.ceilingDbtp }),
    };
  }

  async finish({ clippingDb }: Reductions): Promise<LoudnessAccount> {
    const { planner, begun } = this;
    const { current, lufs } = this.plan;
    const cost = begun?.plan === current ? (await begun.costs).cost : await planner.costOf(current);
    const early = await begun?.costs;
    return {
      cost,
      slowGainDb: tenth(deepestDb(current.settings.slowGainsDb)),
      clippingDb: tenth(clippingDb),
      // A corrected plan seldom has another grade.
      cleaner:
        early?.cost.grade === cost.grade ? early.cleaner : await planner.cleanerThan(cost, lufs, this.ceilingDbtp),
    };
  }
}
