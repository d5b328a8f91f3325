import { type RequestContext, requireAdmin } from '../context.js';
import { checkHealth, type Health } from './health.js';
import { isInUse, type ModelStatus, readModelStatus } from '../separation/model-status.js';
import { DAY_MS, later, startOfKstDay } from '../time.js';

export const CHART_DAYS = 30;

export interface DayFigures {
  date: string;
  masterings: number;
  mixings: number;
  freeUsers: number;
  signUps: number;
  revenueKrw: number;
}

interface Totals {
  totalUsers: number;
  totalCreditsIssued: number;
  activeJobs: number;
  openTickets: number;
}

export interface Dashboard extends Totals {
  today: DayFigures;
  days: DayFigures[];
  health: Health;
  separationModel: ModelStatus & { isInUse: boolean };
}

const within = (column: string): string => `${column} >= day AND ${column} < day + interval '24 hours'`;
const jobsLike = (pattern: string): string => `SELECT count(*) FROM jobs
  WHERE ${within('created_at')} AND kind LIKE '${pattern}' AND origin <> 'EXPORT' AND status NOT IN ('FAILED', 'CANCELLED')`;

const DAYS_SQL = `
  SELECT to_char(day AT TIME ZONE 'Asia/Seoul', 'YYYY-MM-DD') AS date,
    (${jobsLike('%MASTERING')}) AS masterings,
    (${jobsLike('%MIXING%')}) AS mixings,
    (SELECT count(DISTINCT entry.account_id) FROM credit_entries entry JOIN credit_grants g ON g.id = entry.grant_id
      WHERE ${within('entry.created_at')} AND entry.reason = 'SPEND' AND g.source = 'DAILY') AS "freeUsers",
    (SELECT count(*) FROM users WHERE ${within('created_at')}) AS "signUps",
    (SELECT coalesce(sum(amount_krw - refund_krw), 0) FROM payments WHERE ${within('paid_at')}) AS "revenueKrw"
  FROM generate_series($1::timestamptz, $2::timestamptz, interval '24 hours') AS day ORDER BY day`;

const TOTALS_SQL = `SELECT
  (SELECT count(*) FROM users) AS "totalUsers",
  (SELECT coalesce(sum(amount), 0) FROM credit_grants) AS "totalCreditsIssued",
  (SELECT count(*) FROM jobs WHERE status IN ('QUEUED', 'RUNNING')) AS "activeJobs",
  (SELECT count(*) FROM tickets WHERE status = 'OPEN') AS "openTickets"`;

export async function readDashboard(ctx: RequestContext): Promise<Dashboard> {
  requireAdmin(ctx);
  const today = startOfKstDay(ctx.app.now());
  const [days, [totals], health, model] = await Promise.all([
    ctx.db.query<DayFigures[]>(DAYS_SQL, [later(today, (1 - CHART_DAYS) * DAY_MS), today]),
    ctx.db.query<Totals[]>(TOTALS_SQL),
    checkHealth(ctx.app),
    readModelStatus(ctx),
  ]);
  return {
    ...totals,
    today: days[CHART_DAYS - 1],
    days,
    health,
    separationModel: { ...model, isInUse: isInUse(model) },
  };
}
