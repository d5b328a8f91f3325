import path from 'node:path';
import { setPlan } from './support/admin';
import { measure } from '../api/testing/audio';
import { downloadBy, floatsOf, generateSong, padWithSilence } from './support/audio';
import { expect, expectCredits, signUp, startCancelAndGoBack, test } from './support/fixtures';
import { button, group, slider } from './support/locators';
import { connectSpeakers } from './support/speakers';

const figure = async (locator) =>
  Number(/−?[\d.]+(?= (LUFS|dB))/.exec(await locator.innerText())?.[0].replace('−', '-'));
const presetFile = (name, fx_chain) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify({ fx_settings: { fx_chain } })),
});

async function openNewMix(page, song) {
  await page.goto('/mixing/pro');
  await expect(button(page, '업로드')).toBeDisabled();
  await page.getByLabel('오디오', { exact: true }).setInputFiles(song);
  await button(page, '업로드').click();
  await page.getByRole('link', { name: `${path.parse(song.name).name} 편집` }).click();
  await button(page, '적용').waitFor();
}

test("effects in the browser's worklet give the server's render", async ({ page, member: _signedIn }) => {
  const speakers = await connectSpeakers(page);
  // Short enough for the player to hold all of it, and after the player's fade-in.
  await openNewMix(page, padWithSilence(generateSong('null.flac', { seconds: 1.7, sampleRateHz: 48_000 }), 50));
  const bands = [
    { type: 'highpass', freq: 40 },
    { freq: 900, gain: -4, q: 2 },
    { type: 'highshelf', freq: 9000, gain: 3 },
  ];
  await page
    .locator('input[type=file]')
    .setInputFiles(
      presetFile('effects.json', [
        { type: 'EQ', settings: { bands } },
        { type: 'Compressor', settings: { threshold: -35, makeupGain: 12 } },
        { type: 'DynamicEQ' },
        { type: 'MultibandCompressor' },
        { type: 'DeEsser', settings: { threshold: -30 } },
        { type: 'Saturation', settings: { tone: 0.7 } },
        { type: 'Delay', settings: { time: 120 } },
        { type: 'Reverb', settings: { type: 'hall', decay: 0.8 } },
        { type: 'StereoWidth', settings: { width: 1.4 } },
        { type: 'Limiter', settings: { threshold: -14, ceiling: -1 } },
      ]),
    );
  await expect(button(page, '리미터 삭제')).toBeVisible();
  await page.getByText('음량 맞춰 듣기').click();
  await button(page, '적용').click();
  await button(page, '재생').click();
  await expect(page.getByText('원음', { exact: true })).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  const rendered = floatsOf(await download.path());

  // The two differ in time by the wait for audio and the chain's latency; its highest sample says by how much.
  const heard = await speakers
    .hear(0.05)
    .then(async (opening) => Float32Array.from([...opening, ...(await speakers.render(rendered.length / 2 / 48_000))]));
  const highest = (samples) => samples.reduce((best, sample, at) => (sample > samples[best] ? at : best), 0);
  const lead = highest(heard) - highest(rendered);
  const worst = rendered.reduce((most, sample, at) => Math.max(most, Math.abs(sample - (heard[at + lead] ?? 0))), 0);
  console.log(`Preview less render: ${(20 * Math.log10(worst)).toFixed(1)} dBFS at its peak`);
  expect(rendered[highest(rendered)]).toBeGreaterThan(0.5);
  expect(rendered.length / 2 / 48_000).toBeGreaterThan(2.5);
  expect(20 * Math.log10(worst)).toBeLessThan(-100);
});

test('PRO Mastering is heard for free, then made, downloaded and revised', async ({ page }) => {
  const speakers = await connectSpeakers(page);
  const levelDb = () => speakers.levelDb({ isUnbroken: true });
  const song = generateSong('새벽.flac', { seconds: 60, amplitude: 0.1, sampleRateHz: 24_000 });
  await page.goto('/mastering/pro');
  await expect(button(page, 'PRO 마스터링 시작')).toBeDisabled();
  const uploading = page.waitForResponse((response) => 'apollo-require-preflight' in response.request().headers());
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(song);

  await test.step('a genre sets the EQ, and a slider makes it custom', async () => {
    await expect(button(page, '재생')).toBeVisible();
    await page.getByLabel('장르 프리셋').selectOption('dubstep');
    await expect(slider(page, '저음 100 Hz')).toHaveAttribute('aria-valuenow', '5');
    await slider(page, '중음 1 kHz').press('ArrowRight');
    await expect(page.getByLabel('장르 프리셋')).toHaveValue('custom');
    await slider(page, '스테레오 폭').press('ArrowRight');
    await slider(page, '저역 누르기').press('ArrowLeft');
    await expect(page.getByText('지금 설정 그대로')).toBeVisible();
  });

  await test.step('a visitor hears the target loudness, and the original matched to it', async () => {
    await button(page, '재생').click();
    await speakers.hear(3.5);
    await expect(group(page, '단기 음량')).toContainText('−');
    await expect.poll(() => figure(group(page, '통합 음량'))).toBeCloseTo(-14, 0);
    const masterDb = await levelDb();
    await page.getByText('A 원본').click();
    expect(Math.abs((await levelDb()) - masterDb)).toBeLessThan(5);
    await expect.poll(() => figure(group(page, '통합 음량'))).toBeCloseTo(measure(song.buffer).integratedLufs, 0);
    await page.getByText('음량 맞춰 듣기').click();
    await expect.poll(levelDb).toBeLessThan(masterDb - 15);
    await button(page, '일시 정지').click();
    await expectCredits(page, 2);
  });

  await test.step('the job keeps the song through a sign-up, and delivers that loudness', async () => {
    await setPlan((await signUp(page, 'Engineer')).email);
    await page.getByLabel('출력 형식').selectOption('wav-48-24');
    await button(page, 'PRO 마스터링 시작').click();
    await expect(page.getByText('마스터링이 완료되었습니다')).toBeVisible();
    await expect(page.getByRole('region', { name: '적용한 설정' })).toContainText('−1.5 dB');
    await expect(page.getByRole('region', { name: '적용한 설정' })).toContainText('105%');
    const wav = await downloadBy(button(page, '다운로드'));
    expect(wav).toMatchObject({ name: expect.stringContaining('새벽'), codec: 'pcm_s24le', frames: 60 * 48_000 });
    expect(Math.abs(wav.integratedLufs + 14)).toBeLessThanOrEqual(0.2);
    expect(wav.truePeakDbtp).toBeLessThanOrEqual(-1);
    await expectCredits(page, 149);
  });

  await test.step('a revision is free', async () => {
    await button(page, '들으면서 수정하기').click();
    await page.getByLabel('목표 음량').selectOption({ label: '원본 그대로' });
    await startCancelAndGoBack(button(page, '다시 마스터링'));
    await expect(page.getByLabel('목표 음량')).toHaveValue('null');
    await button(page, '다시 마스터링').click();
    await expect(page.getByText('무료 수정 2회 남음')).toBeVisible();
    const { integratedLufs } = await downloadBy(button(page, '다운로드'));
    expect(Math.abs(integratedLufs - measure(song.buffer).integratedLufs)).toBeLessThanOrEqual(0.2);
    await expectCredits(page, 149);
  });

  await test.step('stored audio opens by its address', async () => {
    await page.goto(`/mastering/pro/${(await (await uploading).json()).data.uploadAudio.id}`);
    await expect(page.getByText('새벽.flac')).toBeVisible();
    // This song's result has free revisions left.
    await expect(button(page, '다시 마스터링')).toBeEnabled();
  });
});

test('the bands of a multiband compressor and a dynamic EQ are set, and kept', async ({ page, member: _signedIn }) => {
  await openNewMix(page, generateSong('밴드.flac', { seconds: 2, sampleRateHz: 48_000 }));
  for (const name of [/^멀티밴드/, /^다이내믹 EQ/, /^디에서/]) {
    await button(page, '이펙트 추가').click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  const dynamicEq = group(page, '다이내믹 EQ');
  await slider(group(page, '고역'), '스레숄드').press('Home');
  for (let band = 3; band <= 4; band++) await button(dynamicEq, '밴드 추가').click();
  await expect(button(dynamicEq, '밴드 추가')).toBeDisabled();
  await slider(dynamicEq, '스레숄드').press('Home');
  await expect(page.getByText('모든 변경 사항 저장됨')).toBeVisible();

  await page.reload();
  await expect(slider(group(page, '고역'), '스레숄드')).toHaveAttribute('aria-valuenow', '-60');
  await expect(slider(group(page, '중역'), '스레숄드')).toHaveAttribute('aria-valuenow', '-24');
  await slider(dynamicEq, '밴드 4').focus();
  await expect(slider(dynamicEq, '스레숄드')).toHaveAttribute('aria-valuenow', '-80');
});

test('a mix is edited, undone, kept as a preset and rendered', async ({ page, member, allowedErrors }) => {
  allowedErrors.push(/ERR_FAILED|properties of null|as it is null/);
  const speakers = await connectSpeakers(page);
  const song = generateSong('합주.flac', { seconds: 20, sampleRateHz: 48_000 });
  await openNewMix(page, song);
  const chain = group(page, '이펙트 체인');
  const expectOrder = (...names) => expect(chain.getByRole('button', { name: /순서 바꾸기/ })).toContainText(names);
  const expectSaved = () => expect(page.getByText('모든 변경 사항 저장됨')).toBeVisible();
  const compressor = group(page, '컴프레서');

  await test.step('add, set and reorder', async () => {
    await expect(page.getByText('체인에 이펙트가 없습니다')).toBeVisible();
    for (const name of ['컴프레서', 'EQ']) {
      await button(page, '이펙트 추가').click();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: new RegExp(`^${name}`) })
        .click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await slider(compressor, '스레숄드').press('Home');
    await page.getByLabel('출력 값 입력').fill('-6 dB');
    await page.keyboard.press('Enter');

    await slider(page, '밴드 3').press('ArrowUp');
    await expect(slider(page, '게인')).toHaveAttribute('aria-valuenow', '0.5');
    await slider(page, '밴드 3').press('ArrowDown');
    const { x, y, width } = await slider(page, '밴드 3').boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 50, y + width / 2, { steps: 3 });
    await page.mouse.up();
    expect(Number(await slider(page, '주파수').getAttribute('aria-valuenow'))).toBeGreaterThan(1500);

    await button(page, '컴프레서 순서 바꾸기').press('Space');
    await expect(page.getByText('1번째 이펙트를 집었습니다.')).toBeAttached();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText('2번째 자리입니다.')).toBeAttached();
    await page.keyboard.press('Space');
    await expectOrder('EQ', '컴프레서');
  });

  await test.step('the compressor shows its work until it is bypassed', async () => {
    const reductionDb = () => speakers.hear(0.2).then(() => figure(group(compressor, '게인 리덕션')));
    await button(page, '재생').click();
    await expect.poll(reductionDb).toBeLessThan(-10);
    await compressor.locator('label').click();
    await expect.poll(reductionDb).toBe(0);
    await button(page, '일시 정지').click();
    await expectSaved();
    await page.reload();
    await expectOrder('EQ', '컴프레서바이패스');
  });

  await test.step('a card that crashes leaves the rest working', async () => {
    await page.route('**/graphql', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('"bands":[', '"bands":[null,') });
    });
    await page.reload();
    await expect(page.getByText('EQ 모듈에 문제가 생겼습니다')).toBeVisible();
    await expect(slider(compressor, '스레숄드')).toHaveAttribute('aria-valuenow', '-60');
    await page.unrouteAll({ behavior: 'wait' });
    await page.reload();
    await expect(slider(page, '밴드 1')).toBeVisible();
  });

  await test.step('an edit outlives a failed save and merges with one from elsewhere, and undo keeps the other', async () => {
    const id = new URL(page.url()).pathname.split('/').at(-1);
    const savedTypes = async () =>
      (await member.call(`{ mix(id: "${id}") { fxChain } }`)).fxChain.map(({ type }) => type);
    await page.route('**/graphql', (route) => route.abort());
    await button(page, 'EQ 삭제').click();
    await expect(page.getByText('오프라인: ')).toBeVisible();
    const operations = '[{ op: "add", path: ["fxChain"], entry: { id: "other", type: "Delay" } }]';
    await member.call(
      `mutation { editMix(input: { id: "${id}", edits: [{ id: "a", operations: ${operations} }] }) { __typename } }`,
    );
    await expectOrder('컴프레서', '딜레이');
    await page.unrouteAll({ behavior: 'wait' });
    await expectSaved();
    await page.keyboard.press('Control+z');
    await expect.poll(savedTypes).toEqual(['EQ', 'Compressor', 'Delay']);
    await button(page, '딜레이 삭제').click();
  });

  await test.step('a saved preset replaces the chain', async () => {
    await button(page, '프리셋 저장').click();
    await page.getByLabel('프리셋 이름').fill('조용하게');
    await page.keyboard.press('Enter');
    await expect(page.getByText('프리셋을 저장했습니다!')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await button(page, 'EQ 삭제').click();
    await page
      .locator('input[type=file]')
      .setInputFiles(presetFile('bad.json', [{ type: 'Delay', settings: { mix: 2 } }]));
    await expect(page.getByText('fx_settings.fx_chain[0].settings.mix')).toBeVisible();
    await button(page, '내 프리셋').click();
    await page.getByRole('button', { name: /조용하게.*제작/ }).click();
    await expectOrder('EQ', '컴프레서');
    await button(page, '조용하게 삭제').click();
    await button(page.getByRole('alertdialog'), '삭제').click();
    await expect(page.getByText('프리셋이 없습니다')).toBeVisible();
    await expectOrder('EQ', '컴프레서');
  });

  await test.step('Apply renders it, and the render outlives the mix', async () => {
    await button(page, '적용').click();
    const wav = await downloadBy(button(page, '다운로드'));
    expect(wav).toMatchObject({ name: '합주_mix.wav', frames: 20 * 48_000 });
    expect(Math.abs(wav.integratedLufs - (measure(song.buffer).integratedLufs - 6))).toBeLessThanOrEqual(0.15);

    await page.goto('/mixing/pro');
    await expect(page.getByRole('listitem').filter({ hasText: '합주' })).toContainText('완료');
    await button(page, '합주 이름 바꾸기').click();
    await page.getByRole('dialog').getByLabel('제목').fill('둘째 판');
    await page.keyboard.press('Enter');
    await button(page, '둘째 판 삭제').click();
    await button(page.getByRole('alertdialog'), '삭제').click();
    await expect(page.getByText('아직 믹스가 없습니다')).toBeVisible();
    await page.getByRole('link', { name: '작업 내역' }).click();
    await page.getByRole('link', { name: '합주' }).click();
    await expect(page.getByText('믹스를 찾을 수 없습니다')).toBeVisible();
    expect(await downloadBy(button(page, '다운로드'))).toEqual(wav);
    await page.goto(new URL(page.url()).pathname);
    await expect(page.getByText('믹스를 불러올 수 없습니다')).toBeVisible();
    await expect(page).toHaveURL('/mixing/pro');
  });
});
