import { midiFile, off, on } from '../audio/core/midi/testing/midi-files';
import { setPlan } from './support/admin';
import { cutWav, downloadBy, generateSong } from './support/audio';
import { test } from './support/editor';
import { expect } from './support/fixtures';
import { button, group, slider } from './support/locators';
import { watchNotices } from './support/notices';
import { editProject } from './support/projects';

const song = generateSong('보컬.FLAC'.normalize('NFD'), { seconds: 4 });
const saved = (member, id, fields) => member.call(`{ project(id: "${id}") { ${fields} } }`);
const expectSaved = (page) => expect(page.getByText(/(방금|전) 저장됨/)).toBeVisible();
const title = (page) => page.getByLabel('프로젝트 이름');

async function type(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

async function drag(locator, rightPx) {
  const { x, y, width, height } = await locator.boundingBox();
  const { mouse } = locator.page();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 2 + rightPx, y + height / 2, { steps: 4 });
  await mouse.up();
}

const pressInHangulMode = (page, key, code, ctrlKey = false) =>
  page.evaluate(
    (init) => !document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true })),
    { key, code, ctrlKey },
  );

test('a project is made, filled, rendered and deleted', async ({ page, openProject: _signedIn }) => {
  const expectNotice = await watchNotices(page);
  await page.goto('/daw/pro');
  await button(page, '새 프로젝트').click();
  await button(page, '만들기').click();
  await expect(page.getByText('프로젝트 이름을 입력하세요')).toBeVisible();
  await type(title(page), '한강 #2');
  await expect(button(page, '렌더링')).toBeDisabled();
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles([
      song,
      cutWav('패드.wav'),
      { name: '가사.wav', mimeType: 'audio/wav', buffer: Buffer.from('la la') },
      {
        name: '피아노.mid',
        mimeType: 'audio/midi',
        buffer: Buffer.from(
          midiFile([
            [
              [0, on(60)],
              [960, off(60)],
            ],
          ]),
        ),
      },
    ]);
  await expect(group(page, '가사.wav')).toContainText('오디오 파일로 읽을 수 없습니다');
  await expect(slider(page, '보컬 클립 위치')).toBeVisible();
  await expectNotice('패드: 일부가 잘렸거나 손상됨');
  await expect(slider(page, '피아노 클립 위치')).toBeVisible();

  await button(group(page, '패드'), '음소거').click();
  await button(page, '렌더링').click();
  await button(page, '렌더링 시작').click();
  const file = await downloadBy(button(page, '다운로드'));
  expect(file).toMatchObject({
    name: '한강 #2_mixdown.wav',
    codec: 'pcm_s24le',
    sampleRateHz: 48_000,
    frames: 192_000,
  });
  expect(file.truePeakDbtp).toBeCloseTo(-1, 0);
  await page.getByLabel('형식').selectOption('MP3');
  await page.getByText('트랙별 스템').click();
  await expect(page.getByLabel('패드 · 지금은 들리지 않음')).not.toBeChecked();
  await button(page, '렌더링 시작').click();
  const [stems] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  expect(stems.suggestedFilename()).toBe('한강 #2_stems.zip');
  await expect(page.locator('[data-scope=toast][data-type=error]')).toHaveCount(0);
  await page.getByText('트랙별 스템').click();
  await page.getByText('Pro 믹싱으로 보내기').click();
  await button(page, '렌더링 시작').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: '한강 #2 - Mix' })).toBeVisible();

  await page.goto('/jobs');
  await expect(page.getByText('스템 2개 (ZIP)')).toHaveCount(1);
  await page.getByRole('link', { name: '한강 #2' }).first().click();
  await page.getByRole('link', { name: '프로젝트 목록' }).click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByRole('listitem').filter({ hasText: '한강 #2' })).toContainText('트랙 3개');
  await button(page, '한강 #2 보관하기').click();
  await expect(page.getByText('보관됨')).toBeVisible();
  await button(page, '한강 #2 보관 해제').click();
  await expect(page.getByText('작업 중')).toBeVisible();
  await button(page, '한강 #2 삭제').click();
  await button(page, '삭제').click();
  await expect(page.getByRole('link', { name: '한강 #2' })).toBeHidden();
});

test('edits undo one by one, a drag as one, and save by themselves', async ({ page, member, openProject }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const audioId = await member.upload(song);
  const id = await openProject([{ audioId }, { audioId }]);
  const [first, clip] = [group(page, '트랙 1'), slider(page, '트랙 1 클립 위치')];
  await drag(clip, 230);
  await expect(clip).toHaveAttribute('aria-valuenow', '1');
  await drag(slider(first, '볼륨'), -30);
  await expect(slider(first, '볼륨')).not.toHaveValue('1');
  await page.keyboard.press('Control+z');
  await expect(slider(first, '볼륨')).toHaveValue('1');
  await page.keyboard.press('Control+z');
  await expect(clip).toHaveAttribute('aria-valuenow', '0');
  await expect(button(page, '실행 취소')).toBeDisabled();
  await page.keyboard.press('Control+Shift+z');
  await drag(first.locator('[data-handle=trimStartSeconds]'), 120);
  await type(page.getByLabel('페이드 인 (초)'), '0.25');
  await type(page.getByLabel('BPM'), '999');
  await expect(page.getByText('40에서 300 사이')).toBeVisible();
  await type(page.getByLabel('BPM'), '128.5');

  await pressInHangulMode(page, 'ㅡ', 'KeyM');
  await expect(button(first, '음소거')).toHaveAttribute('aria-pressed', 'true');
  await pressInHangulMode(page, 'ㄴ', 'KeyS');
  await expect(button(first, '음소거')).toHaveAttribute('aria-pressed', 'false');
  expect(await pressInHangulMode(page, 'ㄴ', 'KeyS', true)).toBe(true);
  await expectSaved(page);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('alertdialog')).toContainText("'트랙 1'");
  await button(page, '삭제').click();
  await expect(first).toBeHidden();
  await button(page, '실행 취소').click();
  await button(first, '끌어서 순서 변경').press('Space');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('2개 중 2번째')).toBeAttached();
  await page.keyboard.press('Space');
  const fields = 'tempoBpm tracks { name solo startSeconds trimStartSeconds fadeInSeconds }';
  const edited = { name: '트랙 1', solo: true, startSeconds: 1.5, trimStartSeconds: 0.5, fadeInSeconds: 0.25 };
  await expect
    .poll(() => saved(member, id, fields))
    .toMatchObject({ tempoBpm: 128.5, tracks: [{ name: '트랙 2' }, edited] });
  await expect(button(page, '재생')).toBeVisible();
});

test('a breath is cut, a range raised, a reverb shared and a track ducked, and a version brings it all back', async ({
  page,
  member,
  openProject,
}) => {
  const audioId = await member.upload(song);
  const id = await openProject([{ audioId }, { audioId }]);
  const tracks = async () => (await saved(member, id, 'document')).document.tracks;
  const [first, second] = [group(page, '트랙 1'), group(page, '트랙 2')];
  const clipsOf = (row) => row.getByRole('slider', { name: /클립 위치/ });
  await clipsOf(first).click();
  await pressInHangulMode(page, 'ㄷ', 'KeyE', true);
  await clipsOf(first).last().click();
  await page.getByLabel('클립 게인').fill('-6');
  await clipsOf(first).first().click();
  await page.keyboard.press('Shift+M');
  await page.keyboard.press('2');
  await drag(clipsOf(second), 100);
  await button(page, '구간 올리기').click();
  await expect(group(second, '볼륨 오토메이션').getByRole('slider')).toHaveCount(4);
  await page.keyboard.press('Delete');
  await expect(clipsOf(second)).toHaveCount(2);

  await page.getByLabel('센드 추가').selectOption({ label: '+ 새 센드 버스' });
  await button(second, '보라').click();
  await button(second, '프리셋 불러오기').click();
  await page.getByRole('searchbox').fill('작은 방');
  await page.getByRole('button', { name: /^작은 방/ }).click();
  await button(second, 'FX 2 편집').click();
  for (const name of [/^컴프레서/, /^딜레이/]) {
    await button(page, '이펙트 추가').click();
    await page.getByRole('button', { name }).click();
  }
  await expect(group(page, '딜레이')).toBeVisible();
  await page.keyboard.press('Control+z');
  await page.getByLabel('사이드체인').selectOption('트랙 1');
  await button(page, '완료').click();
  await page.getByText('믹서', { exact: true }).click();
  await group(page, '리버브 1').getByLabel('출력').selectOption({ label: '+ 새 그룹 버스' });
  await group(page, '그룹 1').getByLabel('출력').selectOption({ label: '→ 리버브 1' });
  await expect(page.getByText('자기 자신에게 되돌아오는')).toBeVisible();
  await button(first, '음소거').press('Space');
  await expect(button(page, '재생')).toBeVisible();
  await expectSaved(page);
  const finished = await tracks();
  expect(finished).toMatchObject([
    { mute: true, clips: [{ gainDb: 0 }, { gainDb: -6 }] },
    {
      color: '#ab93f5',
      fxChain: [{ type: 'Reverb' }, { type: 'Limiter' }, { type: 'Compressor' }],
      sidechains: [{ sourceId: 't0' }],
      sends: [{ id: finished[2].id }],
    },
    { kind: 'return', outputId: finished[3].id },
    { kind: 'group', outputId: null },
  ]);

  await button(page, '프로젝트 메뉴').click();
  await page.getByRole('menuitem', { name: '버전' }).click();
  await type(page.getByLabel('지금 상태에 붙일 이름'), '1차');
  await button(page, '이 버전으로').waitFor();
  await editProject(member, id, [{ op: 'remove', path: ['tracks', 't1'] }]);
  await expect(page.locator('.strip')).toHaveCount(3);
  await button(page, '이 버전으로').click();
  await expect.poll(tracks).toEqual(finished);
});

test('offline edits of two closed tabs both return, undo is each tab’s own, and typing outlives a reload', async ({
  page,
  context,
  member,
  openProject,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  const id = await openProject([{}, {}]);
  const [url, second] = [page.url(), await context.newPage()];
  await second.goto(url);
  await expectSaved(second);
  await context.setOffline(true);
  for (const [index, tab] of [page, second].entries()) {
    await type(tab.getByLabel('트랙 이름').nth(index), `오프라인 ${index}`);
    await expect(tab.getByText('오프라인: ')).toBeVisible();
    await tab.close();
  }
  await context.setOffline(false);
  const third = await context.newPage();
  await third.goto(url);
  const names = async () => (await saved(member, id, 'document')).document.tracks.map(({ name }) => name);
  await expect.poll(names).toEqual(['오프라인 0', '오프라인 1']);

  await type(third.getByLabel('트랙 이름').first(), '내 것');
  await editProject(member, id, [{ op: 'add', path: ['tracks'], entry: { id: 'other', name: '남의 것' } }]);
  await expect(group(third, '남의 것')).toBeVisible();
  await button(third, '실행 취소').click();
  await title(third).fill('치던 제목');
  await third.reload();
  await expect(title(third)).toHaveValue('치던 제목');
  await expect.poll(names).toEqual(['오프라인 0', '오프라인 1', '남의 것']);
});

test('a project leaves as a DAWproject file and comes back', async ({ page, member, openProject }) => {
  const audioId = await member.upload(song);
  await openProject([{ audioId, name: '보컬', startSeconds: 1.5, fxChain: [{ id: 'r', type: 'Reverb' }] }]);
  await button(page, '프로젝트 메뉴').click();
  await page.getByRole('menuitem', { name: 'DAWproject' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('리버브');
  await button(page, '파일 만들기').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  expect(download.suggestedFilename()).toBe('새벽.dawproject');
  await page.goto('/daw/projects');
  await page.locator('input[type=file]').setInputFiles(await download.path());
  await button(page, '확인').click();
  await expect(slider(page, '보컬 클립 위치')).toHaveAttribute('aria-valuenow', '1.5');
  await expect(button(page, 'FX 1 편집')).toBeVisible();
});

test('a lapsed plan reads and renders, but neither edits nor creates', async ({ page, member, openProject }) => {
  await openProject([{ audioId: await member.upload(song) }]);
  await setPlan(member.email, 'free');
  await expect(page.getByText('읽기 전용')).toBeVisible();
  await expect(button(page, '음소거')).toBeDisabled();
  await drag(slider(page, '트랙 1 클립 위치'), 100);
  await expect(slider(page, '트랙 1 클립 위치')).toHaveAttribute('aria-valuenow', '0');
  await button(page, '렌더링').click();
  await page.getByText('PRO 마스터링으로 보내기').click();
  await button(page, '렌더링 시작').click();
  await expect(page).toHaveURL(/\/mastering\/pro\/.+/);
  await page.goto('/daw/projects');
  await button(page, '새 프로젝트').click();
  await expect(page.getByRole('dialog')).toContainText('멀티트랙 프로젝트');
});

test('logging out removes the audio that the browser has kept', async ({ page, member, openProject }) => {
  await openProject([{ audioId: await member.upload(song) }]);
  const keptWindows = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(stores.map((store) => store.keys()))).flat().length;
    });
  await expect.poll(keptWindows).toBe(4);
  await button(page, '로그아웃').click();
  await expect.poll(keptWindows).toBe(0);
});
