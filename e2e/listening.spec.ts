import { generate } from '../api/testing/audio';
import { expectAccessible } from './support/accessibility';
import { downloadBy, filterSong, floatsOf, generateSong } from './support/audio';
import { expect, expectCredits, test } from './support/fixtures';
import { button } from './support/locators';
import { connectSpeakers, RATE_HZ } from './support/speakers';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const expectResult = (page) => expect(page.getByText('마스터링이 완료되었습니다')).toBeVisible();

async function fill(page, song) {
  await page.goto('/mastering/ai');
  await page.getByText('장르로 고르기').click();
  await page.getByLabel('출력 형식').selectOption('wav-48-24');
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(song);
  await page.getByRole('button', { name: /무료 믹스 진단/ }).waitFor();
}

async function master(page, song) {
  await fill(page, song);
  await button(page, '마스터링 시작').click();
  await expectResult(page);
}

const powerDb = (samples) => 10 * Math.log10(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

test('a fault is named before any credit is spent, mended, and left alone in a revision', async ({ page }) => {
  await fill(page, filterSong(generateSong('song.flac', { seconds: 20 }), '쏠림.flac', 'pan=stereo|c0=c0|c1=0.45*c0'));
  await page.getByRole('button', { name: /무료 믹스 진단.*한쪽으로 쏠린 소리/ }).click();
  await expect(page.getByText('왼쪽이 반대쪽보다 6.9 dB 큽니다.')).toBeVisible();
  await expect(page.getByText(/믹스에서: 마스터 버스의 팬/)).toBeVisible();
  await expectCredits(page, 2);
  await expectAccessible(page);

  const fault = region(page, '믹스 진단').getByRole('listitem').filter({ hasText: '한쪽으로 쏠린 소리' });
  await button(page, '마스터링 시작').click();
  await expect(fault).toContainText('보정했습니다');
  await expect(region(page, '이렇게 다듬었습니다')).toContainText('좌우 균형을 오른쪽으로');
  await expect(region(page, '음량에 따른 음질')).toContainText('깨끗함');

  await page.getByRole('group', { name: '보정' }).getByText('한쪽으로 쏠린 소리').click();
  await page.reload();
  await button(page, '다시 마스터링').click();
  await expect(fault).toContainText('보정을 껐습니다');
  await expect(region(page, '이렇게 다듬었습니다')).not.toContainText('좌우 균형');
  await expectCredits(page, 1);
});

test('a reference that is far too quiet is warned of before Start, and on the result', async ({ page }) => {
  await page.goto('/mastering/ai');
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(generateSong('song.flac'));
  const reference = generateSong('whisper.flac', { amplitude: 0.005 });
  await page.locator('input[type=file][aria-label="레퍼런스 곡"]').setInputFiles(reference);
  await expect(page.getByRole('alert')).toContainText('발매곡이라기에는 너무 작습니다');
  await page.getByRole('button', { name: /무료 믹스 진단/ }).waitFor();
  await button(page, '마스터링 시작').click();
  await expectResult(page);
  await expect(page.getByRole('alert')).toContainText('발매곡이라기에는 너무 작습니다');
  await page.getByRole('link', { name: '작업 내역' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /v1.*레퍼런스 whisper\.flac · −\d+\.\d\sLUFS/,
  ]);
});

test('a master of the first engine shows, and claims nothing that it did not check', async ({ page }) => {
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData()?.includes('"operationName":"MasterResult"')) return route.fallback();
    const json = await (await route.fetch()).json();
    for (const field of ['engineVersion', 'findings', 'checked', 'unchecked', 'changes', 'loudness'])
      json.data.job.masterReport[field] = null;
    await route.fulfill({ json });
  });
  await master(page, generateSong('song.flac'));
  await expect(region(page, '믹스 진단')).toContainText('이 마스터를 만들 때는 믹스를 진단하지 않았습니다');
  await expect(region(page, '이렇게 다듬었습니다')).toContainText('음량을');
  await expect(region(page, '음량에 따른 음질')).toBeHidden();
});

test('one job delivers an Inst., in every format, and each file shows its own figures', async ({ page }) => {
  const instrumental = generateSong('반주.flac');
  await fill(page, filterSong(instrumental, '봄날.flac', "aeval='val(ch)+0.06*sin(3000*t)*between(t,4,7)':c=same"));
  await page.getByRole('button', { name: /Inst\.도 함께 마스터링/ }).click();
  await page.locator('input[type=file][aria-label="Inst."]').setInputFiles(instrumental);
  await button(page, '마스터링 시작').click();
  await expectResult(page);
  await button(page, '다른 형식으로 받기').click();
  await downloadBy(page.getByRole('menuitem', { name: 'MP3 320kbps' }));

  const rows = page.getByRole('list', { name: '함께 받을 수 있는 파일' }).getByRole('listitem');
  await expect(rows).toHaveText([/^Inst\. · WAV/, /^MP3/, /^Inst\. · MP3/]);
  const names = [];
  for (const row of await rows.all()) {
    const file = await downloadBy(row.getByRole('button'));
    const shownLufs = -Number(/−([\d.]+) LUFS/.exec(await row.innerText())[1]);
    expect(Math.abs(shownLufs - file.integratedLufs)).toBeLessThan(0.15);
    names.push(file.name);
  }
  expect(names).toEqual([
    'mastered_봄날 (Inst.) (pop, -14 LUFS, v1).wav',
    'mastered_봄날 (pop, -14 LUFS, v1).mp3',
    'mastered_봄날 (Inst.) (pop, -14 LUFS, v1).mp3',
  ]);
  await expectCredits(page, 1);
  await expectAccessible(page);
});

test('characters and loudnesses are heard at one level for free, and one is kept', async ({ page }) => {
  const speakers = await connectSpeakers(page);
  await master(page, generateSong('song.flac', { seconds: 12 }));
  const panel = region(page, '들어 보고 고르기');
  await page.route(/\/compact/, (route) => route.fulfill({ status: 202 }));

  /** The level of what plays once the chosen sound has arrived, and how much of it is treble. */
  async function hear(lufs) {
    await expect(panel.getByRole('status')).toContainText(lufs);
    // Longer than the last sound may play on while the new one is fetched.
    await speakers.hear(1.2);
    const samples = await speakers.hear(1);
    const levelDb = powerDb(samples);
    return { levelDb, trebleDb: powerDb(samples.map((sample, at) => sample - (samples[at - 2] ?? 0))) - levelDb };
  }
  await panel.getByText('따뜻하게').click();
  await button(page, '가장 큰 대목 듣기').click();
  await expect(button(page, '일시 정지'), 'the other player gives way').toHaveCount(1);
  const warm = await hear('약 −14.0 LUFS');
  await panel.getByText('밝게').click();
  await panel.getByText('−11', { exact: true }).click();
  const bright = await hear('약 −11.0 LUFS');
  expect(bright.trebleDb - warm.trebleDb).toBeGreaterThan(1);
  expect(Math.abs(bright.levelDb - warm.levelDb)).toBeLessThan(2);
  await expect(panel).toContainText('무료 수정 3회 남음');
  await expectAccessible(page);

  await button(page, '다시 마스터링').click();
  await expect(page.getByText('무료 수정 2회 남음')).toBeVisible();
  const kept = await downloadBy(button(page, '다운로드'));
  expect(kept).toMatchObject({ name: 'mastered_song (pop, bright, -11 LUFS, v2).wav' });
  expect(kept.integratedLufs).toBeCloseTo(-11, 0);
  await expectCredits(page, 1);
  await page.getByRole('link', { name: '작업 내역' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /v2.*팝 · 밝게 · −11\.0\sLUFS/,
    /v1.*팝 · −14\.0\sLUFS/,
  ]);
});

test('a master is heard through a streaming codec, turned down as that service would', async ({ page }) => {
  const speakers = await connectSpeakers(page);
  await fill(page, generateSong('song.flac'));
  await page.getByText('−11', { exact: true }).click();
  await button(page, '마스터링 시작').click();
  await page.getByRole('button', { name: /스트리밍에서는/ }).click();
  const panel = region(page, '스트리밍에서는 어떻게 들릴까요?');
  await expect(panel.getByRole('row', { name: /Apple Music/ })).toContainText(/[\d.]+ dBTP5\.0 dB/);
  await expect(panel.getByRole('row', { name: /YouTube/ })).toContainText(/Opus.*dBTP3\.0 dB/);

  await panel.getByRole('button', { name: 'Apple Music' }).click();
  await panel.getByRole('button', { name: '재생' }).click();
  await speakers.hear(0.5);
  const matchedDb = await speakers.levelDb({ isUnbroken: true });
  await panel.getByText('서비스의 음량으로 듣기').click();
  expect(Math.abs(matchedDb - (await speakers.levelDb({ isUnbroken: true })) - 5)).toBeLessThan(1.5);
  await expectAccessible(page);
});

test('a line that never delivers lossless audio still plays the master, in time and to its end', async ({ page }) => {
  const speakers = await connectSpeakers(page);
  await page.route(/\/audio\/[^/]+\/(playback\/\d+|preview\/[^/]+)\?/, () => {});
  // Sweeps, so that only one alignment fits.
  const buffer = generate('aevalsrc=0.1*sin(2*PI*t*(200+100*t))|0.1*sin(2*PI*t*(2000-100*t)):d=8:s=48000');
  await master(page, { name: 'sweeps.wav', mimeType: 'audio/wav', buffer });
  await expect(page.getByText('미리 듣기 음질')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  const file = floatsOf(await download.path());
  await page.getByText('음량 맞춰 듣기').click();

  // A wait for a window is silence, and skips nothing.
  const heard = (await speakers.hear(7.6)).filter(Boolean);
  const wanted = file.filter(Boolean);
  const errorsDb = [0.4, 1.4, 3.4, 4.4, 5.4, 6.4].map((second) => {
    const at = 2 * Math.round(second * RATE_HZ);
    const part = wanted.subarray(at, at + 9600);
    const shifts = Array.from({ length: 41 }, (_, step) => step - 20);
    const errors = shifts.map((shift) => powerDb(part.map((sample, index) => sample - heard[at + shift + index])));
    return Math.min(...errors) - powerDb(part);
  });
  expect(Math.max(...errorsDb)).toBeLessThan(-20);
});
