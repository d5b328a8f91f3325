import type { LimiterSettings } from '../limiter.js';
import type { Forecast, LimiterModel } from './limiter-model.js';

/** The gentlest release that reaches the loudness wins. A faster one is louder, and rougher. */
const RELEASES_MS = (process.env.REL ?? '120,40,15').split(',').map(Number);
const MOST_GAIN_SPREAD_DB = +(process.env.SPR ?? 6.2);
const MOST_RESIDUAL_DB = +(process.env.RES ?? -30);
/** Driving on past this flattens the quiet passages while the loud ones stay as they are. */
const MOST_EXTRA_DRIVE_DB = 12;
const CLOSE_ENOUGH = 0.01;

export interface LimiterPlan {
  settings: LimiterSettings;
  forecast: Forecast;
}

/** Past zero, the plan is too loud or does too much damage. All three rise with the drive. */
const excess = ({ integratedLufs, gainSpreadDb, residualDb }: Forecast, targetLufs: number): number =>
  Math.max(integratedLufs - targetLufs, gainSpreadDb - MOST_GAIN_SPREAD_DB, residualDb - MOST_RESIDUAL_DB);

/** The most drive with no excess, by false position (the Illinois variant). */
function drive(model: LimiterModel, linear: LimiterSettings, targetLufs: number): LimiterPlan {
  const attempt = (extraDb: number): { extraDb: number; plan: LimiterPlan; weight: number } => {
    const settings = { ...linear, inputGainDb: linear.inputGainDb + extraDb };
    const forecast = model.forecast(settings);
    return { extraDb, plan: { settings, forecast }, weight: excess(forecast, targetLufs) };
  };
  const isSettled = ({ forecast }: LimiterPlan): boolean => Math.abs(excess(forecast, targetLufs)) < CLOSE_ENOUGH;
  let latest = attempt(0);
  if (isSettled(latest.plan)) return latest.plan;
  let other = attempt(latest.weight > 0 ? -2 * MOST_EXTRA_DRIVE_DB : MOST_EXTRA_DRIVE_DB);
  if (other.weight * latest.weight > 0) return other.plan;
  while (!isSettled(latest.plan)) {
    const span = other.extraDb - latest.extraDb;
    if (Math.abs(span) < CLOSE_ENOUGH) return (span > 0 ? latest : other).plan;
    const next = attempt(latest.extraDb + (span * latest.weight) / (latest.weight - other.weight));
    other = next.weight * latest.weight < 0 ? latest : { ...other, weight: other.weight / 2 };
    latest = next;
  }
  return latest.plan;
}

/** The limiter's settings for a loudness, or for as near as the limits allow. A null target adds no gain. */
export function planLimiter(model: LimiterModel, targetLufs: number | null, ceilingDbtp: number): LimiterPlan {
  const plain = { inputGainDb: 0, ceilingDbtp, releaseMs: RELEASES_MS[0] };
  const { integratedLufs } = model.forecast({ ...plain, ceilingDbtp: Infinity });
  if (targetLufs === null || integratedLufs === -Infinity) return { settings: plain, forecast: model.forecast(plain) };

  const reaches = ({ forecast }: LimiterPlan): boolean => forecast.integratedLufs > targetLufs - 2 * CLOSE_ENOUGH;
  const plans: LimiterPlan[] = [];
  for (const releaseMs of RELEASES_MS) {
    const plan = drive(model, { inputGainDb: targetLufs - integratedLufs, ceilingDbtp, releaseMs }, targetLufs);
    if (process.env.DBG)
      console.error(
        JSON.stringify(
          [
            releaseMs,
            plan.settings.inputGainDb - targetLufs + integratedLufs,
            plan.forecast.integratedLufs - targetLufs,
            plan.forecast.gainSpreadDb,
            plan.forecast.residualDb,
          ].map((x) => +x.toFixed(2)),
        ),
      );
    if (reaches(plan)) return plan;
    plans.push(plan);
  }
  return plans.reduce((best, plan) => (plan.forecast.integratedLufs > best.forecast.integratedLufs ? plan : best));
}
