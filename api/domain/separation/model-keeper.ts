import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeCheck, type ModelCheck } from '../../../audio/core/separation/model-check.js';
import { checkModel } from '../../../audio/node/separation/check-model.js';
import { installModel } from '../../../audio/node/separation/install-model.js';
import { DEFAULT_MODEL, MODEL_CATALOGUE, MODEL_HOST } from '../../../audio/node/separation/model-catalogue.js';
import {
  defaultModelDirIn,
  findModel,
  type InstalledModel,
  keepCheck,
  readKeptCheck,
} from '../../../audio/node/separation/models.js';
import type { App } from '../app.js';
import { type Context, systemContext } from '../context.js';
import { modelDirOf } from '../settings.js';
import { withScratchDir } from '../storage/scratch.js';
import { HOUR_MS, MINUTE_MS } from '../time.js';
import { isInUse, type ModelStatus, NO_MODEL, readReportedStatus, reportModelStatus } from './model-status.js';

const LOOK_EVERY_MS = 30_000;
/** A download that stalls would otherwise never be tried again. */
const MOST_FETCH_MS = 15 * MINUTE_MS;

async function fetchDefault(ctx: Context, modelDir: string, signal: AbortSignal): Promise<InstalledModel | null> {
  const { log, settings } = ctx.app;
  const baseUrl = settings.HF_ENDPOINT ?? MODEL_HOST;
  const from = `${baseUrl}/${MODEL_CATALOGUE[DEFAULT_MODEL].repository}`;
  log.info(`Fetching the separation model from ${from} in the background. ULLIM_MODEL_DOWNLOAD=false turns this off`);
  await reportModelStatus(ctx, { ...NO_MODEL, state: 'FETCHING', name: DEFAULT_MODEL, isDefault: true });
  const limited = AbortSignal.any([signal, AbortSignal.timeout(MOST_FETCH_MS)]);
  await installModel({ name: DEFAULT_MODEL, modelDir, baseUrl }, { signal: limited }).catch((error: Error) => {
    signal.throwIfAborted();
    log.warn(`The separation model could not be fetched, so stems are rough and free: ${error.message}`);
  });
  return findModel(modelDir);
}

async function check(
  ctx: Context,
  model: InstalledModel,
  status: ModelStatus,
  signal: AbortSignal,
): Promise<ModelCheck> {
  const { log, settings } = ctx.app;
  await reportModelStatus(ctx, status);
  const result = await withScratchDir(ctx.app, (scratchDir) => {
    const order = {
      modelPath: model.path,
      provider: settings.ULLIM_MODEL_PROVIDER,
      workDir: path.join(scratchDir, 'check'),
    };
    return checkModel(order, { signal, isLowPriority: true });
  });
  const outcome = status.isDefault ? 'failed its check and is not used' : 'failed its check, and is used all the same';
  if (result.isPassed) log.info(`The separation model ${model.name} is ready: ${describeCheck(result)}`);
  else log.warn(`The separation model ${model.name} ${outcome}: ${describeCheck(result)}`);
  // One that did not run, perhaps for want of memory, is tried again.
  if (status.isDefault && !result.error) await keepCheck(model, result);
  return result;
}

/** Fetches the default model unless there is one, checks whichever will separate, and tells the API. */
export async function prepareModel(ctx: Context, signal: AbortSignal): Promise<ModelStatus> {
  const { settings } = ctx.app;
  const defaultDir = defaultModelDirIn(settings.ULLIM_DATA_DIR);
  const own = await findModel(modelDirOf(settings));
  let model = own ?? (await findModel(defaultDir));
  let status = NO_MODEL;
  if (!model && settings.ULLIM_MODEL_DOWNLOAD) {
    model = await fetchDefault(ctx, defaultDir, signal);
    status = { ...NO_MODEL, state: 'FETCH_FAILED', name: DEFAULT_MODEL, isDefault: true };
  }
  if (model) {
    const reported = await readReportedStatus(ctx);
    const isReported = reported.key === model.key && !reported.check?.error;
    const known = own ? (isReported ? reported.check : null) : await readKeptCheck(model);
    status = { state: 'CHECKING', name: model.name, key: model.key, isDefault: !own, check: null };
    status = { ...status, state: 'CHECKED', check: known ?? (await check(ctx, model, status, signal)) };
  }
  await reportModelStatus(ctx, status);
  return status;
}

/** Prepares the model now, again when the operator's folder changes, and each hour while none is in use. */
export function keepModelReady(app: App): { close(): Promise<void> } {
  const stop = new AbortController();
  let last = { ownKey: undefined as string | undefined, retryAtMs: 0 };
  async function look(): Promise<void> {
    const ownKey = (await findModel(modelDirOf(app.settings)))?.key;
    if (ownKey === last.ownKey && Date.now() < last.retryAtMs) return;
    const status = await prepareModel(systemContext(app), stop.signal);
    last = { ownKey, retryAtMs: isInUse(status) ? Infinity : Date.now() + HOUR_MS };
  }
  async function keepLooking(): Promise<void> {
    while (!stop.signal.aborted) {
      await look().catch((err: unknown) => stop.signal.aborted || app.log.warn({ err }, 'The model was not prepared'));
      await sleep(LOOK_EVERY_MS, undefined, { signal: stop.signal }).catch(() => undefined);
    }
  }
  const looking = keepLooking();
  return { close: () => (stop.abort(), looking) };
}
