import { readFileSync } from 'node:fs';
import { backingTrack, coverTake } from '../audio/testing/cover-song';
import { save } from '../audio/testing/ffmpeg';
import { downloadBy, floatsOf } from './support/audio';
import { contentOf } from './support/content';
import { test } from './support/editor';
import { expect } from './support/fixtures';
import { button, group, slider } from './support/locators';
import { connectSpeakers, RATE_HZ } from './support/speakers';

test.use({
  permissions: ['microphone'],
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [...launchOptions.args, '--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
      }),
    { scope: 'worker' },
  ],
});

const wav = (name: string, channels: Float32Array[]) => ({
  name,
  mimeType: 'audio/wav',
  buffer: readFileSync(save(test.info().outputPath('audio.wav'), channels, 44_100, '-c:a pcm_s16le')),
});

test('swapped files and a wrong key are mended, and what is changed on the result is what is downloaded', async ({
  page,
  member: _signedIn,
}) => {
  const speakers = await connectSpeakers(page);
  await page.goto('/cover');
  await page
    .getByLabel('MR', { exact: true })
    .setInputFiles(wav('보컬.wav', [coverTake(9, { semitones: 2, bleedFromSeconds: 0.25 })]));
  await page.getByLabel('보컬', { exact: true }).setInputFiles(wav('MR.wav', backingTrack(10)));
  await button(page, '서로 바꾸기').click();
  await button(page, '키 맞추기').click();
  await page.reload();
  await expect(page.getByRole('group', { name: '내 키' })).toContainText('+2키D 장조');
  expect(await downloadBy(button(page, '이 키의 MR 받기 (무료)'))).toMatchObject({ name: 'MR (key +2).mp3' });

  await page.getByLabel('출력 형식').selectOption('wav-48-24');
  await button(page, '커버 만들기').click();
  await expect(page.getByText('새어 든 MR 소리를 찾아 0.25초에')).toBeVisible();
  const note = page.getByRole('group', { name: '피아노 롤' }).getByRole('slider').first();
  await expect(note).toHaveAttribute('aria-valuetext', 'F♯4');
  const { x, y, width, height } = await note.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y);
  await page.mouse.up();
  await slider(page, '보컬 크기').press('ArrowRight');
  await slider(page, '타이밍').press('ArrowRight');
  // A reverb's drift starts with playback, and so differs wherever the player has to wait.
  await slider(page, '공간감').press('Home');
  await page.reload();
  await expect(note).toHaveAttribute('aria-valuetext', 'G4');

  await button(page, '재생').click();
  await expect(page.getByText('원음', { exact: true })).toBeVisible();
  const heard = await speakers.hear(2.5);
  await page.getByRole('button', { name: '적용하기' }).click();
  await expect(page.getByText('직접 정한 자리(0.26초)')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  const rendered = floatsOf(await download.path()).subarray(0.4 * RATE_HZ, 4 * RATE_HZ);
  const missAt = (start: number, count: number) =>
    rendered.subarray(0, count).reduce((most, sample, at) => Math.max(most, Math.abs(sample - heard[start + at])), 0);
  const starts = Array.from({ length: RATE_HZ / 2 }, (_, frame) => 2 * frame);
  const start = starts.find((candidate) => missAt(candidate, 64) < 1e-3);
  expect(20 * Math.log10(missAt(start, rendered.length))).toBeLessThan(-80);

  // As someone who arrives in English, which is not the same to i18next as switching to it.
  await page.evaluate(() => localStorage.setItem('language', 'en'));
  await page.reload();
  await button(page, 'Open in the editor').click();
  await expect(group(page, 'Vocal bus')).toBeVisible();
});

test('a take sung on a phone outlasts a failed upload and a reload, and keeps its place', async ({
  page,
  member,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_FAILED/);
  await page.setViewportSize({ width: 360, height: 740 });
  const song = wav('노래.wav', backingTrack(30));
  const songId = await contentOf(member).upload(song);
  await page.goto(`/cover?backing=${songId}`);
  await slider(page, '재생 위치').press('ArrowRight');
  await button(page, '여기서 녹음하기').click();
  await button(page, '0:05부터 녹음').click();
  await expect(page.getByText(/녹음 중 0:(09|[1-3]\d)/)).toBeVisible();
  await page.route('**/graphql', (route) =>
    route.request().headers()['content-type']?.startsWith('multipart') ? route.abort() : route.fallback(),
  );
  await button(page, '녹음 끝내기').click();
  await expect(button(page, '올리기')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await button(page, '올리기').click();

  // Chromium's stand-in for a microphone only beeps.
  await expect(page.getByText('노래하는 목소리를 찾지 못했습니다')).toBeVisible();
  await expect(button(page, '올리기')).toBeHidden();

  // As on coming back from taking the song's voice out.
  await button(page, '반음 낮추기').click();
  await page.goto(`/cover?backing=${await contentOf(member).upload({ ...song, name: 'MR.wav' })}&original=${songId}`);
  await expect(page.getByText('MR.wav', { exact: true })).toBeVisible();
  await expect(page.getByRole('group', { name: '내 키' })).toContainText('1키');
  await button(page, '반음 높이기').click();
  await page.getByLabel('출력 형식').selectOption('wav-44');
  await button(page, '그래도 만들기').click();
  await expect(page.getByText('녹음한 자리(5.00초)에 놓았습니다.')).toBeVisible();
});

test('a clip is aligned, treated and moved to another key in the editor, and Undo brings its file back', async ({
  page,
  member,
  openProject,
}) => {
  const backingId = await member.upload(wav('MR.wav', backingTrack(8)));
  const takeId = await member.upload(wav('보컬.wav', [coverTake(6, { bleedFromSeconds: 1.25 })]));
  const id = await openProject([
    { audioId: backingId, startSeconds: 2, trimStartSeconds: 0.5 },
    { audioId: takeId, name: '보컬' },
  ]);
  const savedClip = async () =>
    (await member.call(`{ project(id: "${id}") { document } }`)).document.tracks[1].clips[0];
  const dialog = page.getByRole('dialog');
  await page.getByRole('slider', { name: /보컬.*클립/ }).click();

  await button(page, '자리 맞추기').click();
  await button(dialog, '맞추기').click();
  await expect.poll(savedClip).toMatchObject({ startSeconds: expect.closeTo(2.75, 2) });

  await button(page, '보컬 도구').click();
  await expect(dialog.getByRole('group', { name: '피아노 롤' })).toBeVisible();
  await button(dialog, '적용 (무료)').click();
  await expect(page.getByText(/평균 오차가/)).toBeVisible();

  await button(page, '키 바꾸기').click();
  await button(dialog, '반음 낮추기').click();
  await button(dialog, '적용 (무료)').click();
  const savedName = async () => (await member.call(`{ audio(id: "${(await savedClip()).audioId}") { name } }`)).name;
  await expect.poll(savedName).toBe('보컬 (vocal) (key -1).wav');

  await expect(dialog).toBeHidden();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect.poll(savedClip).toMatchObject({ audioId: takeId, startSeconds: expect.closeTo(2.75, 2) });
});
