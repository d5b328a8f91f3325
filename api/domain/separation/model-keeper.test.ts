import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { MODEL_CATALOGUE } from '../../../audio/node/separation/model-catalogue.js';
import { defaultModelDirIn, findModel, findUsableModel, keepCheck } from '../../../audio/node/separation/models.js';
import { saveFilterModel } from '../../../audio/testing/onnx-graph.js';
import { openStudio } from '../../testing/studio.js';
import { modelDirOf } from '../settings.js';
import { prepareModel } from './model-keeper.js';

const studio = await openStudio();
const { settings } = studio.app;

test("the default is fetched by its pin, and sold only once it has passed; the operator's own wins", async () => {
  const useless = readFileSync(saveFilterModel(`${settings.ULLIM_DATA_DIR}/served`, () => 0.25));
  const asked = [];
  const host = createServer(({ url }, response) => (asked.push(url), response.end(useless))).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const { pin } = MODEL_CATALOGUE.scnet;
  onTestFinished(() => void (host.close(), (MODEL_CATALOGUE.scnet.pin = pin)));
  settings.HF_ENDPOINT = `http://127.0.0.1:${host.address().port}`;

  const admin = await studio.user({ role: 'admin' });
  async function prepared() {
    await prepareModel(studio.ctx, new AbortController().signal);
    const { separationModel, tools } = await admin.call('{ catalog { separationModel tools { id cost } } }');
    const dashboard = await admin.call('{ dashboard { separationModel { state check { isPassed error } } } }');
    expect((await findUsableModel(modelDirOf(settings), settings.ULLIM_DATA_DIR))?.name ?? null).toBe(separationModel);
    return {
      ...dashboard.separationModel,
      name: separationModel,
      cost: tools.find(({ id }) => id === 'STEM_SEPARATION').cost,
    };
  }

  expect([await prepared(), asked]).toEqual([{ state: 'NONE', check: null, name: null, cost: 0 }, []]);
  settings.ULLIM_MODEL_DOWNLOAD = true;
  expect(await prepared()).toMatchObject({ state: 'FETCH_FAILED', name: null, cost: 0 });
  expect(asked).toEqual([`/audiojs/scnet/resolve/${pin.revision}/scnet.int8.onnx`]);

  MODEL_CATALOGUE.scnet.pin = { ...pin, sha256: createHash('sha256').update(useless).digest('hex') };
  expect(await prepared()).toEqual({ state: 'CHECKED', check: { isPassed: false, error: null }, name: null, cost: 0 });
  await keepCheck(await findModel(defaultModelDirIn(settings.ULLIM_DATA_DIR)), {
    isPassed: true,
    parts: [],
    error: null,
  });
  expect([await prepared(), asked.length]).toMatchObject([{ name: 'scnet', cost: 3 }, 2]);

  mkdirSync(modelDirOf(settings));
  writeFileSync(`${modelDirOf(settings)}/mine.onnx`, '<html>');
  expect(await prepared()).toMatchObject({
    name: 'mine',
    check: { error: expect.stringContaining('cannot be loaded') },
  });
});
