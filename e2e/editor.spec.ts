import { midiFile, off, on } from '../audio/core/midi/testing/midi-files';
import { setPlan } from './support/admin';
import { cutWav, downloadBy, generateSong } from './support/audio';
import { test } from './support/editor';
import { expect } from './support/fixtures';
import { button, group, slider } from './support/locators';
import { watchNotices } from './support/notices';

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
  await expectNotice("'피아노' 트랙을 추가했습니다");
  await expect(slider(page, '피아노 클립 위치')).toBeVisible();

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
  await button(page, '렌더링 시작').click();
  const [stems] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  expect(stems.suggestedFilename()).toBe('한강 #2_stems.zip');
  await expect(page.locator('[data-scope=toast][data-type=error]')).toHaveCount(0);
  await page.getByText('트랙별 스템').click();
  await page.getByText('Pro 믹싱으로 보내기').click();
  await button(page, '렌더링 시작').click();
  await expect(page.getByRole('heading', { name: '한강 #2 - Mix' })).toBeVisible();

  await page.goto('/jobs');
  await expect(page.getByText('스템 2개 (ZIP)')).toHaveCount(1);
  await page.getByRole('link', { name: '한강 #2' }).first().click();
  await page.getByRole('link', { name: '프로젝트 목록' }).click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByRole('listitem').filter({ hasText: '한강 #2' })).toContainText('트랙 2개');
  await button(page, '한강 #2 보관하기').click();
  await expect(page.getByText('보관됨')).toBeVisible();
  await button(page, '한강 #2 보관 해제').click();
  await expect(page.getByText('작업 중')).toBeVisible();
  await button(page, '한강 #2 삭제').click();
  await button(page, '삭제').click();
  await expect(page.getByRole('link', { name: '한강 #2' })).toBeHidden();
});

test('a file that was cut off becomes a track, with a warning', async ({ page, openProject }) => {
  const expectNotice = await watchNotices(page);
  await openProject([]);
  await page.locator('input[type=file]').first().setInputFiles(cutWav('패드.wav'));
  await expectNotice('패드: 일부가 잘렸거나 손상됨');
  await expect(slider(page, '패드 클립 위치')).toBeVisible();
});

test('edits undo one by one, a drag as one, and save by themselves', async ({ page, member, openProject }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const audioId = await member.upload(song);
  const id = await openProject([{ audioId }, { audioId }]);
  const [first, clip] = [group(page, '트랙 1'), slider(page, '트랙 1 클립 위치')];
  await drag(clip, 240);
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
  await expect(page.getByLabel('BPM')).toHaveValue('120');

  await pressInHangulMode(page, 'ㅡ', 'KeyM');
  await expect(button(first, '음소거')).toHaveAttribute('aria-pressed', 'true');
  await pressInHangulMode(page, 'ㄴ', 'KeyS');
  await expect(button(first, '음소거')).toHaveAttribute('aria-pressed', 'false');
  expect(await pressInHangulMode(page, 'ㄴ', 'KeyS', true)).toBe(true);
  await expectSaved(page);

  await page.keyboard.press('Delete');
  await expect(page.getByRole('alertdialog')).toContainText("'트랙 1'");
  await button(page, '삭제').click();
  await expect(first).toBeHidden();
  await button(page, '실행 취소').click();
  await button(first, '끌어서 순서 변경').press('Space');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('2개 중 2번째')).toBeAttached();
  await page.keyboard.press('Space');
  const fields = 'tracks { name solo startSeconds trimStartSeconds fadeInSeconds }';
  const edited = { name: '트랙 1', solo: true, startSeconds: 1.5, trimStartSeconds: 0.5, fadeInSeconds: 0.25 };
  await expect.poll(() => saved(member, id, fields)).toMatchObject({ tracks: [{ name: '트랙 2' }, edited] });
  await expect(button(page, '재생')).toBeVisible();
});

test('an expanded track takes a colour and a preset, and its chain another effect', async ({
  page,
  member,
  openProject,
}) => {
  const id = await openProject([{ audioId: await member.upload(song) }]);
  await button(page, '트랙 펼치기').click();
  await button(page, '보라').click();
  await button(page, '프리셋 불러오기').click();
  await page.getByRole('searchbox').fill('작은 방');
  await page.getByRole('button', { name: /^작은 방/ }).click();
  await button(page, 'FX 2 편집').click();
  await button(page, '이펙트 추가').click();
  await page.getByRole('button', { name: /^딜레이/ }).click();
  await button(page, '완료').click();
  await page.keyboard.press('Control+s');
  const fxChain = [{ type: 'Reverb' }, { type: 'Limiter' }, { type: 'Delay' }];
  await expect
    .poll(() => saved(member, id, 'tracks { color fxChain }'))
    .toMatchObject({ tracks: [{ color: '#ab93f5', fxChain }] });
});

test('a second tab follows, offline edits outlive their tab, and a conflict is asked about', async ({
  page,
  context,
  member,
  openProject,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  const id = await openProject([]);
  const second = await context.newPage();
  await second.goto(page.url());
  // A tab that opens later would take the edit from the draft, and not from the server.
  await expectSaved(second);
  await type(title(page), '하나');
  await button(page, '저장').click();
  await expect(title(second)).toHaveValue('하나');

  await context.setOffline(true);
  await type(title(second), '둘');
  await button(second, '저장').click();
  await expect(second.getByText('오프라인')).toBeVisible();
  await second.close();
  await context.setOffline(false);
  await page.reload();
  await expect(title(page)).toHaveValue('둘');
  await expect.poll(() => saved(member, id, 'title')).toEqual({ title: '둘' });

  for (const [choice, winner] of [
    ['저장된 버전 불러오기', '저쪽'],
    ['내 버전으로 덮어쓰기', '이쪽'],
  ]) {
    await expectSaved(page);
    await context.setOffline(true);
    await type(title(page), '이쪽');
    const input = { id, title: '저쪽', ...(await saved(member, id, 'revision')) };
    await member.call('mutation($input: SaveProjectInput!) { saveProject(input: $input) { id } }', { input });
    await context.setOffline(false);
    await expect(page.getByText('저장 충돌')).toBeVisible();
    expect(await saved(member, id, 'title')).toEqual({ title: '저쪽' });
    await button(page, choice).click();
    await expect(title(page)).toHaveValue(winner);
    await expect.poll(() => saved(member, id, 'title')).toEqual({ title: winner });
  }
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
