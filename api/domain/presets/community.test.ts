import { expect, test } from 'vitest';
import { noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';
import { DAY_MS } from '../time.js';
import { installFactoryPresets } from './factory-presets.js';
import { MAX_GALLERY_RESULTS } from './gallery.js';
import { ageTrends } from './reactions.js';

const studio = await openStudio();
const [author, fan, admin] = await Promise.all(['user', 'user', 'admin'].map((role) => studio.user({ role })));
const fxChain = [{ type: 'Delay', settings: { time: 123 } }];

const share = (input, caller = author) =>
  caller.call('mutation ($input: SharePresetInput!) { sharePreset(input: $input) { id tags } }', {
    input: { fxChain, category: 'tones', ...input },
  });
const gallery = (filter, page = {}) =>
  studio
    .visitor()
    .call(
      'query ($filter: GalleryFilterInput, $page: PageInput) { presetGallery(filter: $filter, page: $page) { total items { name } } }',
      { filter, page },
    );
const namesIn = async (filter) => (await gallery(filter)).items.map(({ name }) => name);
const like = (caller, id, isLiked = true) =>
  caller.call(`mutation { likePreset(id: "${id}", isLiked: ${isLiked}) { likes isLiked } }`);

test('a search finds parts of Korean words, one syllable, any case, and % as itself', async () => {
  const { tags } = await share({ name: '새벽숲소리 100% Dream', tags: [' #Night ', '', 'night'] });
  expect(tags).toEqual(['night']);
  for (const filter of [
    ...['벽숲', '숲', '숲소리'.normalize('NFD'), 'REA 새벽', '%'].map((search) => ({ search })),
    { tag: 'NIGHT' },
  ]) {
    expect(await namesIn(filter), JSON.stringify(filter)).toEqual(['새벽숲소리 100% Dream']);
  }
  expect(await namesIn({ search: '숲벽' })).toEqual([]);
  expect(await namesIn({ search: '숲', category: 'vocals' })).toEqual([]);
});

test('a like counts once however often it is sent, trends for a week, and survives an upgrade', async () => {
  const { id } = await share({ name: '인기' });
  await Promise.all(Array.from({ length: 10 }, () => like(fan, id)));
  expect(await like(admin, id)).toEqual({ likes: 2, isLiked: true });
  expect(await like(admin, id, false)).toEqual({ likes: 1, isLiked: false });
  await share({ name: '최신' });
  const first = async (sort) => (await namesIn({ sort }))[0];
  expect(await Promise.all(['POPULAR', 'TRENDING', 'RECENT', 'RECOMMENDED'].map(first))).toEqual([
    '인기',
    '인기',
    '최신',
    '깨끗한 메인 보컬',
  ]);
  studio.travel(8 * DAY_MS);
  await ageTrends(studio.ctx);
  expect([await first('POPULAR'), await first('TRENDING')]).toEqual(['인기', '최신']);

  const [factory] = await studio.sql('SELECT id FROM presets WHERE is_factory');
  await like(fan, factory.id);
  await installFactoryPresets(studio.ctx);
  expect(await fan.call(`{ preset(id: "${factory.id}") { likes creator } }`)).toEqual({ likes: 1, creator: null });
});

test('a factory preset is found by its English words and tags, also after an admin marks it', async () => {
  const { items } = await fan.call(
    '{ presetGallery(filter: { search: "Cathedral" }) { items { id english { name } } } }',
  );
  expect(items).toMatchObject([{ english: { name: 'Cathedral' } }]);
  await admin.call(`mutation { moderatePreset(id: "${items[0].id}", isArtistPick: false) { id } }`);
  expect(await namesIn({ search: 'vast', tag: 'reverb' })).toEqual(['대성당']);
});

test("a preset is its author's until shared, and gone again when unshared or hidden", async () => {
  const { id } = await author.call(
    'mutation ($fxChain: FxChain!) { savePreset(input: { name: "비밀", fxChain: $fxChain }) { id } }',
    { fxChain },
  );
  const expectClosed = async () => {
    for (const operation of [
      `{ preset(id: "${id}") { id } }`,
      `mutation { downloadPreset(id: "${id}") }`,
      `mutation { unsharePreset(id: "${id}") { id } }`,
    ]) {
      await expect(fan.call(operation)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    }
    expect(await namesIn({ search: '비밀' })).toEqual([]);
  };
  await expectClosed();
  await expect(share({ presetId: id, name: '훔침' }, fan)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await share({ presetId: id, name: '비밀' });
  await admin.call(`mutation { moderatePreset(id: "${id}", isArtistPick: true) { id } }`);
  expect(await namesIn({ category: 'artists' })).toEqual(['비밀']);
  await author.call(`mutation { unsharePreset(id: "${id}") { id } }`);
  await expectClosed();
  await share({ presetId: id, name: '비밀' });
  await admin.call(`mutation { moderatePreset(id: "${id}", isHidden: true) { id } }`);
  await share({ presetId: id, name: '비밀' });
  await expectClosed();
});

test('a download imports back unchanged, and applying it sets a chain and counts a use', async () => {
  const { id } = await share({ name: '왕복' });
  const file = await fan.call(`mutation { downloadPreset(id: "${id}") }`);
  const imported = await fan.sendFile(
    'mutation ($file: Upload!) { importPreset(file: $file) { name fxChain } }',
    Buffer.from(file),
    'x.json',
  );
  expect(imported).toEqual(await fan.call(`{ preset(id: "${id}") { name fxChain } }`));

  const mix = await fan.call(
    `mutation { createMix(input: { title: "a", audioId: "${await fan.upload(noise())}" }) { id } }`,
  );
  const apply = (caller) =>
    caller.call(`mutation { applyPreset(id: "${id}", target: { mixId: "${mix.id}" }) { uses downloads } }`);
  await expect(apply(author)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect(await apply(fan)).toEqual({ uses: 1, downloads: 1 });
  expect((await fan.call(`{ mix(id: "${mix.id}") { fxChain } }`)).fxChain).toEqual(imported.fxChain);
});

test('more matches than a list holds still come in order, and end at its limit', async () => {
  const { id } = await share({ name: '흔함' });
  await studio.sql(
    `INSERT INTO presets (name, fx_chain, is_shared, shared_at, search_text, terms, likes)
     SELECT n, fx_chain, true, shared_at, search_text, terms, n FROM presets, generate_series(1, 2500) n WHERE id = $1`,
    [id],
  );
  expect(await gallery({ search: '흔', sort: 'POPULAR' }, { offset: MAX_GALLERY_RESULTS - 1 })).toEqual({
    total: MAX_GALLERY_RESULTS,
    items: [{ name: '501' }],
  });
});
