import { expectAccessible } from './support/accessibility';
import { measure } from '../api/testing/audio';
import { downloadBy, floatsOf, generateSong } from './support/audio';
import { expect, expectCredits, signUp, startCancelAndGoBack, test } from './support/fixtures';
import { startHeldMaster } from './support/held-job';
import { button } from './support/locators';
import { connectSpeakers } from './support/speakers';

const expectResult = (page) => expect(page.getByText('마스터링이 완료되었습니다')).toBeVisible();

async function fillByGenre(page, song) {
  // First, since the upload moves what is under it, and a click could land in between.
  await page.getByText('장르로 고르기').click();
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(song);
}

async function startByGenre(page, song) {
  await fillByGenre(page, song);
  await button(page, '마스터링 시작').click();
}

test('a visitor masters to a reference, compares, downloads and revises', async ({ page }) => {
  const pushed = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => pushed.push(JSON.parse(String(payload)).payload?.data?.jobUpdated)),
  );
  const { levelDb } = await connectSpeakers(page);
  const song = generateSong('봄날 데모.flac'.normalize('NFD'), { seconds: 40, amplitude: 0.1 });
  const reference = generateSong('reference.flac', { amplitude: 0.6 });

  await page.goto('/mastering/ai');
  await expect(button(page, '마스터링 시작')).toBeDisabled();
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(song);
  await page.locator('input[type=file][aria-label="레퍼런스 곡"]').setInputFiles(reference);
  await expect(button(page, '마스터링 시작')).toBeEnabled();
  const release = await startHeldMaster(button(page, '마스터링 시작'));
  await expect
    .poll(
      () => pushed.some((job) => job?.status === 'RUNNING' && job.stage && job.progress < 100),
      'progress is pushed',
    )
    .toBe(true);
  release();
  await expectResult(page);

  await test.step('progress came over the socket, in order', () => {
    const states = pushed.filter(Boolean);
    const percents = states.map(({ progress }) => progress);
    expect(percents).toEqual(percents.toSorted((a, b) => a - b));
    expect(states.at(-1)).toMatchObject({ status: 'COMPLETED', progress: 100 });
  });

  await test.step('the file has the loudness of the reference', async () => {
    const mp3 = await downloadBy(button(page, '다운로드'));
    expect(mp3).toMatchObject({ name: expect.stringMatching(/봄날 데모.*\.mp3$/), codec: 'mp3', frames: 40 * 44_100 });
    expect(Math.abs(mp3.integratedLufs - measure(reference.buffer).integratedLufs)).toBeLessThanOrEqual(0.3);
    expect(mp3.truePeakDbtp).toBeLessThanOrEqual(-1);
  });

  await test.step('A and B sound equally loud until matching is turned off', async () => {
    async function playingLevelDb() {
      await page.getByRole('slider', { name: '재생 위치' }).press('Home');
      if (await button(page, '재생').isVisible()) await button(page, '재생').click();
      return levelDb({ isUnbroken: true });
    }
    const matchedMasterDb = await playingLevelDb();
    await page.getByRole('radiogroup', { name: '들을 버전' }).getByText('원본').click();
    expect(Math.abs((await playingLevelDb()) - matchedMasterDb)).toBeLessThan(3);
    await page.getByRole('radiogroup').getByText('마스터').click();
    await page.getByText('음량 맞춰 듣기').click();
    expect((await playingLevelDb()) - matchedMasterDb).toBeGreaterThan(12);
    await button(page, '일시 정지').click();
    await expect.poll(levelDb).toBe(-Infinity);
  });

  await test.step('a cancelled revision leads back to the result, with its free revisions', async () => {
    await page.getByRole('slider', { name: '목표 음량' }).press('Home');
    await startCancelAndGoBack(button(page, '다시 마스터링'));
    await expect(page.getByText('무료 수정 3회 남음')).toBeVisible();
  });

  await test.step('a revision and another format are free', async () => {
    await page.getByRole('slider', { name: '목표 음량' }).press('Home');
    await button(page, '다시 마스터링').click();
    await expect(page.getByText('무료 수정 2회 남음')).toBeVisible();
    await button(page, '다른 형식으로 받기').click();
    const wav = await downloadBy(page.getByRole('menuitem', { name: 'WAV 48kHz/24bit' }));
    expect(wav).toMatchObject({ codec: 'pcm_s24le', sampleRateHz: 48_000, frames: 40 * 48_000 });
    expect(Math.abs(wav.integratedLufs + 24)).toBeLessThanOrEqual(0.3);
    await expectCredits(page, 1);
  });
});

test('the master plays before its file is done, and on into that file without a break', async ({ page }) => {
  const speakers = await connectSpeakers(page);
  // The page is told that the job still runs until the test says otherwise, however soon the file is really done.
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const asRunning = (text) =>
    text.replace('"COMPLETED"', '"RUNNING"').replace(/"version":(\d+)/, (_, version) => `"version":${version - 1}`);
  await page.routeWebSocket('**/graphql', (socket) =>
    socket.connectToServer().onMessage(async (message) => {
      if (message.includes('"COMPLETED"')) {
        socket.send(asRunning(message));
        await finished;
      }
      socket.send(message);
    }),
  );
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData()?.includes('"operationName":"Job"')) return route.fallback();
    await route.fulfill({ contentType: 'application/json', body: asRunning(await (await route.fetch()).text()) });
  });
  // With no compressed copy to be had, every window is lossless.
  await page.route(/\/compact/, (route) => route.fulfill({ status: 202 }));
  await page.goto('/mastering/ai');
  await page.getByLabel('출력 형식').selectOption('wav-48-24');
  await startByGenre(page, generateSong('song.flac', { seconds: 9, amplitude: 0.9, sampleRateHz: 48_000 }));

  const opening = await speakers.hear(0.1);
  await expect(page.getByText('앞부분 4초를 먼저 들어 보세요')).toBeVisible();
  await expect(button(page, '다운로드')).toBeHidden();
  await expect(button(page, '작업 취소')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  finish();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  const file = floatsOf(await download.path());

  // The preview holds 4 s. The player may wait for a window in silence, with a fade to either side.
  const heard = [...opening, ...(await speakers.hear(5.5))].filter(Boolean);
  const wanted = file.filter(Boolean);
  const errorsDb = [0.5, 2.5, 4.5].map((second) => {
    const [at, length] = [second * 96_000, 9600];
    const part = wanted.subarray(at, at + length);
    const shifts = Array.from({ length: 81 }, (_, step) => step - 40);
    const errors = shifts.map((shift) =>
      Math.max(...part.map((sample, index) => Math.abs(sample - heard[at + shift + index]))),
    );
    return 20 * Math.log10(Math.min(...errors));
  });
  expect(Math.max(...errorsDb)).toBeLessThan(-100);
});

test('a visitor with no file masters the demo song, by its link or with one click', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: '데모 곡으로 체험하기' }).click();
  await expect(button(page, '마스터링 시작')).toBeEnabled();
  await expectCredits(page, 2);

  // The draft would bring the song back, and the offer is only for an empty form.
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.getByLabel('출력 형식').selectOption('wav-44');
  await page.getByRole('button', { name: '데모 곡으로 마스터링' }).click();
  const master = await downloadBy(button(page, '다운로드'));
  expect(master).toMatchObject({
    name: 'mastered_데모 곡 (pop, -11 LUFS, v1).wav',
    integratedLufs: expect.closeTo(-11, 0),
  });
  await expectCredits(page, 1);
});

test('a job outlasts a reload and a lost connection, charged once; a cancelled one is free', async ({
  page,
  context,
  request,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  await page.goto('/mastering/ai');
  await fillByGenre(page, generateSong('song.flac'));
  const releaseCancelled = await startHeldMaster(button(page, '마스터링 시작'));
  await page.reload();
  await button(page, '작업 취소').click();
  await page.getByRole('alertdialog').getByRole('button', { name: '작업 취소' }).click();
  await button(page, '설정으로 돌아가기').waitFor();
  releaseCancelled();
  // The form's check-up stores the profile again, which must be over before the next job is held by it.
  const checkedUp = page.waitForResponse((response) => response.request().postData()?.includes('query CheckUp'));
  await button(page, '설정으로 돌아가기').click();
  await checkedUp;
  await expectCredits(page, 2);

  const release = await startHeldMaster(button(page, '마스터링 시작'));
  await expect(page.getByRole('progressbar', { name: '작업 진행률' })).toBeVisible();
  await page.reload();
  await expect(page.locator('[aria-current=step]')).toBeVisible();
  await expectCredits(page, 1);
  await context.setOffline(true);
  await expect(page.getByText('다시 연결하는 중입니다')).toBeVisible();
  await expectAccessible(page);
  release();

  const headers = { 'x-visitor-key': await page.evaluate(() => localStorage.visitorKey) };
  const data = { query: `{ job(id: "${new URL(page.url()).searchParams.get('job')}") { status } }` };
  const status = async () => (await (await request.post('/graphql', { headers, data })).json()).data.job.status;
  await expect.poll(status, { intervals: [250] }).toBe('COMPLETED');
  await context.setOffline(false);
  await expectResult(page);
  await expectCredits(page, 1);
});

test('a bad file costs nothing, the third master is refused, and results follow a sign-up', async ({ page }) => {
  await page.goto('/mastering/ai');
  const notes = { name: 'notes.wav', mimeType: 'audio/wav', buffer: Buffer.from('not audio') };
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(notes);
  await expect(page.getByRole('alert')).toContainText('notes.wav: 오디오 파일로 읽을 수 없습니다');

  for (const name of ['first.flac', 'second.flac']) {
    await startByGenre(page, generateSong(name));
    await button(page, '새로 시작').click();
  }
  await startByGenre(page, generateSong('third.flac'));
  await expect(page.getByText('1 크레딧이 필요한데 0 크레딧이 남아 있습니다')).toBeVisible();
  await expect(page).not.toHaveURL(/job=/);

  await page.getByRole('link', { name: '작업 내역' }).click();
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveText([/second.*까지 보관/, /first.*까지 보관/]);
  const asVisitor = await rows.first().textContent();
  await signUp(page, '새 사용자');
  await expect(rows).toHaveCount(2);
  await expect(rows.first(), 'kept for longer').not.toHaveText(asVisitor);
  await button(page, '로그아웃').click();
  await expect(page.getByText('아직 작업이 없습니다')).toBeVisible();
});
