import AdmZip from 'adm-zip';
import { picture, probeTags } from '../audio/testing/tags';
import { generateSong } from './support/audio';
import { expect, expectCredits, test } from './support/fixtures';
import { button, slider } from './support/locators';
import { createProject } from './support/projects';
import { connectSpeakers } from './support/speakers';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, locale: 'ko-KR' };
const KAKAO_TALK = 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 KAKAOTALK 10.8.5';
const rmsOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

test('an album goes from two files to a ZIP and to a phone, where it is heard and commented on until it is revoked', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('/mastering/album');
  const songs = [
    generateSong('10 끝.flac', { seconds: 3, color: 'brown' }),
    generateSong('02 새벽.flac', { seconds: 4 }),
  ];
  await page.getByLabel('수록곡', { exact: true }).setInputFiles(songs);
  await expect(page.getByLabel('1번 곡 제목')).toHaveValue('새벽');
  await expect(page.getByLabel('2번 곡 제목')).toHaveValue('끝');
  await page.getByLabel('제목', { exact: true }).fill('첫 번째 밤');
  await page.getByLabel('아티스트').fill('김하늘');
  await page
    .locator('input[accept^=image]')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: picture() });
  await expect(page.getByText('커버가 작습니다 (64×64)')).toBeVisible();
  await page.getByLabel('1번 곡 다음').selectOption({ label: '간격 1초' });
  await page.reload();
  await button(page, '앨범 마스터링 시작').click();
  await expect(page.getByText('앨범이 완성되었습니다')).toBeVisible();
  await expectCredits(page, 0);

  // Back leads to the form, which now changes that album and does not sell it again.
  await page.goBack();
  await page.getByLabel('2번 곡 제목').fill('아침');
  await button(page, '고친 대로 다시 만들기').click();
  await expect(page.getByText('앨범이 완성되었습니다')).toBeVisible();
  await expect(page.getByText('그대로 유지')).toHaveCount(2);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  const zip = new AdmZip(await download.path());
  expect(probeTags(zip.readFile('02 아침.wav'))).toMatchObject({
    artist: '김하늘',
    album: '첫 번째 밤',
    hasCover: true,
  });
  expect(zip.readAsText('tracklist.csv')).toContain('"00:00:05"');

  await button(page, '공유').click();
  await page.getByText('비밀번호 걸기').click();
  await page.getByLabel('링크 비밀번호').fill('비밀번호');
  await button(page, '링크 만들기').click();
  const address = await page.getByRole('textbox', { name: '링크 주소' }).inputValue();

  const phone = await browser.newPage({ ...PHONE, baseURL, userAgent: KAKAO_TALK });
  const speakers = await connectSpeakers(phone);
  await phone.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  // An old iPhone on a slow line: no decoder of its own, and no lossless audio.
  await phone.context().route(/streamer\.worker/, async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/javascript',
      body: `delete self.AudioDecoder; delete AbortSignal.any;\n${script}`,
    });
  });
  await phone.context().route(/\/playback\?/, () => {});
  await phone.goto(address);
  await phone.getByLabel('비밀번호', { exact: true }).fill('비밀번호');
  await button(phone, '열기').click();
  await button(phone, '재생').tap();
  expect(rmsOf(await speakers.hear(1.5))).toBeGreaterThan(0.05);
  expect(await phone.evaluate('navigator.audioSession.type')).toBe('playback');
  for (const control of await phone.locator('header').getByRole('button').all())
    expect(Math.min(...Object.values(await control.boundingBox()).slice(2))).toBeGreaterThanOrEqual(44);

  await phone.getByText('구간', { exact: true }).tap();
  await phone.getByLabel('댓글 내용').fill('<b>숨소리</b> 줄여 주세요');
  await phone.getByLabel('이름').fill('보컬');
  await phone.reload();
  await page.getByRole('link', { name: '열어 보기' }).click();
  await button(phone, '남기기').tap();
  await expect(page.getByText('<b>숨소리</b> 줄여 주세요')).toBeVisible();
  await expect(button(page, '0:01–0:05 위치부터 듣기')).toBeVisible();
  await button(page, '해결').click();
  await expect(phone.getByText('해결됨')).toBeVisible();

  await page.getByRole('link', { name: '내 링크 관리' }).click();
  await button(page, '링크 해제').click();
  await button(page.getByRole('alertdialog'), '링크 해제').click();
  await expect(phone.getByText('이 링크는 더 이상 열리지 않습니다')).toBeVisible();
  await phone.context().close();
});

test("a project's render is shared from the editor, and its comments become markers there", async ({
  page,
  member,
}) => {
  const audioId = await member.upload(generateSong('a.flac', { seconds: 4 }));
  await page.goto(`/daw/pro/${await createProject(member, [{ audioId, startSeconds: 1 }])}`);
  await button(page, '렌더링').click();
  await button(page, '렌더링 시작').click();
  await button(page, '공유').click();
  await button(page, '링크 만들기').click();
  const token = (await page.getByRole('textbox', { name: '링크 주소' }).inputValue()).split('/').at(-1);
  for (const title of ['링크로 들려주기', '프로젝트 렌더링']) {
    const dialog = page.getByRole('dialog', { name: title });
    await button(dialog, '닫기').last().click();
    await expect(dialog).toBeHidden();
  }

  const input = 'name: "보컬", text: "숨소리", startSeconds: 3, endSeconds: 4';
  await member.call(`mutation { addListeningComment(token: "${token}", input: { ${input} }) { id } }`);
  await button(page, '보컬의 댓글, 0:03–0:04, 숨소리').click();
  await expect(slider(page, '재생 위치')).toHaveAttribute('aria-valuenow', '3');
  await button(page, '해결').click();
  await expect(button(page, '보컬의 댓글, 0:03–0:04, 해결됨')).toBeVisible();
});
