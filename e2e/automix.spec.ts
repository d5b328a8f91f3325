import type { Locator } from '@playwright/test';
import AdmZip from 'adm-zip';
import { cutWav, downloadBy, generateSong } from './support/audio';
import { test } from './support/editor';
import { expect, expectCredits } from './support/fixtures';
import { button } from './support/locators';
import { editProject } from './support/projects';
import { connectSpeakers } from './support/speakers';

/** Presses, and again at any moment that the button is back on. */
const pressImpatiently = (start: Locator) =>
  start.evaluate((element: HTMLElement) => {
    new MutationObserver(() => element.click()).observe(element, { attributeFilter: ['disabled'] });
    element.click();
  });

test('stems are named, corrected, mixed, mastered, explained and opened in the editor', async ({
  page,
  member: _signedIn,
}) => {
  await page.goto('/mixing/chain');
  const picker = page.getByLabel('스템', { exact: true });
  const voice = generateSong('메인보컬.flac'.normalize('NFD'), { seconds: 4 });
  await picker.setInputFiles(Array(49).fill(voice));
  await expect(page.getByText('파일이 49개인데 48개까지만 더 올릴 수 있습니다.')).toBeVisible();

  const broken = { name: 'Snare.wav', mimeType: 'audio/wav', buffer: Buffer.from('not audio') };
  const cut = cutWav('Pad.wav');
  const zip = new AdmZip();
  for (const { name, buffer } of [voice, generateSong('Audio 03.flac', { seconds: 5, color: 'brown' })])
    zip.addFile(`곡/${name}`, buffer);
  await picker.setInputFiles([{ name: '곡.zip', mimeType: 'application/zip', buffer: zip.toBuffer() }, broken, cut]);
  await expect(page.getByRole('listitem').filter({ hasText: '일부가 잘렸거나 손상됨' })).toHaveText([/Pad\.wav/]);
  await button(page, 'Pad.wav 지우기').click();
  await expect(page.getByLabel('메인보컬.flac의 역할')).toHaveValue('leadVocal');
  await page.getByLabel('Audio 03.flac의 역할').selectOption('keys');
  await expect(page.getByText('문제가 있는 파일을 다시 올리거나 목록에서 지워 주세요.')).toBeVisible();
  await button(page, 'Snare.wav 지우기').click();
  await page.getByLabel('장르', { exact: true }).selectOption('jazz');
  await page.getByLabel('곡 제목').fill('밤 산책');
  await pressImpatiently(button(page, '믹싱 체인 시작'));

  await expect(page.getByRole('region', { name: '스템 2개를 이렇게 믹스했습니다' })).toContainText('건반');
  await expectCredits(page, 147);
  const { integratedLufs, truePeakDbtp } = await downloadBy(button(page, '다운로드'));
  expect(Math.abs(integratedLufs + 15)).toBeLessThan(0.3);
  expect(truePeakDbtp).toBeLessThanOrEqual(-1);

  await button(page, '에디터에서 열기').click();
  await expect(page.getByLabel('프로젝트 이름')).toHaveValue('밤 산책');
  await button(page, '렌더링').click();
  await expect(page.getByRole('checkbox', { name: /^노멀라이즈/ })).not.toBeChecked();
  const project = page.url();
  await page.goBack();
  await button(page, '에디터에서 열기').click();
  await expect(page).toHaveURL(project);
});

test("a project is mixed as one step, which keeps another tab's edit and is undone whole", async ({
  page,
  member,
  openProject,
}) => {
  const audioId = await member.upload(generateSong('take.flac', { seconds: 3 }));
  const id = await openProject(['보컬', 'Piano'].map((name) => ({ audioId, name })));
  const stored = async () => (await member.call(`{ project(id: "${id}") { document } }`)).document;
  const before = await stored();
  await page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes('query ProjectMix'))
      await editProject(member, id, [{ op: 'set', path: ['tracks', 't1', 'pan'], value: 0.25 }]);
    await route.fallback();
  });
  await button(page, '프로젝트 메뉴').click();
  await page.getByRole('menuitem', { name: '자동 믹스' }).click();
  await page.getByLabel('목표 음량').selectOption('-12');
  await button(page, '믹스하기').click();
  await expect(page.getByRole('dialog')).toContainText(/12\.0 LUFS 마스터링/);
  await button(page, '확인').click();
  await expect
    .poll(async () => (await stored()).tracks.slice(0, 4))
    .toMatchObject([{ outputId: 'auto-vocals' }, { pan: 0.25 }, { name: '보컬 버스' }, { name: '악기 버스' }]);

  await page.getByRole('button', { name: /^실행 취소/ }).click();
  await expect.poll(stored).toEqual({ ...before, tracks: [before.tracks[0], { ...before.tracks[1], pan: 0.25 }] });
});

test('without a model the form says so, and a backing track is tried, made, heard and downloaded for free', async ({
  page,
  member: _signedIn,
}) => {
  const { levelDb } = await connectSpeakers(page);
  await page.goto('/mixing/mr');
  await expect(page.getByText('스템과 MR에는 크레딧을 받지 않습니다')).toBeVisible();
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(generateSong('새벽.flac', { seconds: 12 }));
  await button(page, '15초 미리 듣기 (무료)').click();
  await expect(page.getByText('부터의 구간을 반복합니다')).toBeVisible();
  await page.reload();
  await expect(button(page, '보컬 솔로')).toBeVisible();
  await page.getByRole('region', { name: '2. 설정하고 시작하기' }).getByRole('button').click();

  await expect(page.getByText('파일은 44.1 kHz WAV입니다')).toBeVisible();
  const position = page.getByRole('slider', { name: '재생 위치' });
  await position.press('ArrowRight');
  await button(page, '보컬 음소거').click();
  await expect(position).toHaveAttribute('aria-valuenow', '5');
  await button(page, '재생').click();
  await expect.poll(levelDb).toBeGreaterThan(-60);
  await button(page, 'MR (반주) 음소거').click();
  await expect.poll(levelDb).toBeLessThan(-100);
  await expectCredits(page, 152);
  for (const [name, file] of [
    ['다운로드', '새벽_stems.zip'],
    ['MR (반주)만 받기', '새벽 (MR).wav'],
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    expect(download.suggestedFilename()).toBe(file);
  }
  await page.getByRole('link', { name: '이 MR로 커버 만들기' }).click();
  await expect(button(page, '새벽 (MR).wav 빼기')).toBeVisible();
  await page.goBack();
  await expect(button(page, '에디터에서 열기')).toBeVisible();
  await page.getByRole('banner').getByRole('link', { name: '작업 내역' }).click();
  await page.getByRole('main').locator('a[href^="/mixing/mr?job="]').first().click();
  await button(page, '에디터에서 열기').click();
  await expect(page.getByRole('slider', { name: '클립 위치' })).toHaveCount(2);
});
