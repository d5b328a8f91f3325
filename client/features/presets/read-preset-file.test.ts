import { expect, test } from 'vitest';
import { readPresetFile } from './read-preset-file';

const json = (settings, name?) =>
  JSON.stringify({ name, fx_settings: { fx_chain: [{ type: 'Delay', settings }] } }, null, 2);
const read = (content, name = 'preset.json') => readPresetFile(new File([content], name));
const CLEAN = json({ time: 250 }, '메아리');

test.each([
  ['a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['decomposed Hangul', CLEAN.normalize('NFD')],
])('a file with %s reads as the clean one', async (_how, content) => {
  expect(await read(content)).toEqual(await read(CLEAN));
});

test('a preset with no name takes that of its file', async () => {
  expect((await read(json({}), '보컬 v1.2.JSON'.normalize('NFD'))).name).toBe('보컬 v1.2');
});

test.each([
  ['nothing', '', 'PRESET_FILE_NOT_JSON', {}],
  ['UTF-16', Buffer.from(CLEAN, 'utf16le'), 'PRESET_FILE_NOT_JSON', {}],
  ['a list', '[]', 'PRESET_FILE_INVALID', { path: 'fx_settings' }],
  ['a misspelt setting', json({ tme: 1 }), 'PRESET_FILE_INVALID', { path: 'fx_settings.fx_chain[0].settings.tme' }],
  ['over a megabyte', CLEAN + ' '.repeat(2 ** 20), 'PRESET_FILE_TOO_LARGE', { maxMb: 1 }],
])('a file of %s is refused by its cause', async (_what, content, code, details) => {
  await expect(read(content)).rejects.toMatchObject({ code, details });
});
