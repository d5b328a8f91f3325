// The workers run the model, and the API prices by it. They may share no disk, so the workers tell the database.
import type { ModelCheck } from '../../../audio/core/separation/model-check.js';
import { findModel } from '../../../audio/node/separation/models.js';
import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import type { Context } from '../context.js';
import { enumOf } from '../enum-of.js';
import { modelDirOf } from '../settings.js';

export const ModelState = enumOf('ModelState', 'Where the separation model stands.', {
  NONE: 'There is none, and none is fetched.',
  FETCHING: 'The default is being downloaded.',
  FETCH_FAILED: 'The default could not be downloaded. It is tried again each hour.',
  CHECKING: 'It is separating the demo song.',
  CHECKED: 'Its check has a result.',
});

export interface ModelStatus {
  state: keyof typeof ModelState;
  name: string | null;
  /** Changes when the file does. */
  key: string | null;
  /** Ullim fetched it. An operator's own model is used whatever its check says. */
  isDefault: boolean;
  check: ModelCheck | null;
}

export const NO_MODEL: ModelStatus = { state: 'NONE', name: null, key: null, isDefault: false, check: null };

export const isInUse = ({ name, isDefault, check }: ModelStatus): boolean =>
  isDefault ? Boolean(check?.isPassed) : name !== null;

export async function readReportedStatus(ctx: Context): Promise<ModelStatus> {
  const [row] = await ctx.db.query<{ status: ModelStatus }[]>('SELECT status FROM separation_model');
  return row?.status ?? NO_MODEL;
}

export async function reportModelStatus(ctx: Context, status: ModelStatus): Promise<void> {
  await ctx.db.query('INSERT INTO separation_model (status) VALUES ($1) ON CONFLICT (id) DO UPDATE SET status = $1', [
    status,
  ]);
  await announce(ctx, DASHBOARD_TOPIC);
}

/** A model that was just put in this machine's folder counts at once, before any worker has noticed it. */
export async function readModelStatus(ctx: Context): Promise<ModelStatus> {
  const [reported, own] = await Promise.all([readReportedStatus(ctx), findModel(modelDirOf(ctx.app.settings))]);
  const isKnown = !own || (own.name === reported.name && !reported.isDefault);
  return isKnown ? reported : { ...NO_MODEL, state: 'CHECKING', name: own.name, key: own.key };
}

/** Null where signal processing separates. */
export async function nameOfModelInUse(ctx: Context): Promise<string | null> {
  const status = await readModelStatus(ctx);
  return isInUse(status) ? status.name : null;
}
