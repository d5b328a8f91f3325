import { generateSong } from './support/audio';
import { expect, test } from './support/fixtures';
import { button, slider } from './support/locators';
import { watchNotices } from './support/notices';

test('a song goes from the library into other tools, and is renamed, found and deleted', async ({
  page,
  member,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_FAILED/);
  const audioId = await member.upload(generateSong('새벽.flac', { seconds: 3 }));
  const noticed = await watchNotices(page);
  await page.goto(`/library/${audioId}`);
  // The project is made, and then the network drops. Trying again below must not leave an empty twin.
  await page.route('/graphql', (route) =>
    route.request().postData().includes('AddStoredTrack') ? route.abort() : route.fallback(),
  );
  await button(page, '이어서 작업').click();
  await page.getByRole('menuitem', { name: '새 프로젝트의 트랙으로 열기' }).click();
  await noticed('서버에 연결할 수 없습니다. 인터넷 연결을 확인해 주세요.');
  await page.unrouteAll({ behavior: 'wait' });
  for (const [step, shown] of [
    ['AI 마스터링 하기', page.getByText('새벽.flac').first()],
    ['앨범에 넣기', page.getByRole('button', { name: '새벽' }).first()],
    ['새 프로젝트의 트랙으로 열기', slider(page, '새벽 클립 위치')],
  ] as const) {
    await button(page, '이어서 작업').click();
    await page.getByRole('menuitem', { name: step }).click();
    await expect(button(page, '곡 삭제')).toBeHidden();
    await expect(shown).toBeVisible();
    await page.goBack();
  }
  await expect(page.getByRole('heading', { name: '프로젝트 1개' })).toBeVisible();
  await button(page, '이름 바꾸기').click();
  await page.getByLabel('곡 이름').fill('한강');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '한강' })).toBeVisible();

  await page.goto('/library?search=새벽');
  await page.getByRole('link', { name: '한강' }).click();
  await button(page, '곡 삭제').click();
  await button(page.getByRole('alertdialog'), '곡 삭제').click();
  await expect(page.getByText('아직 곡이 없습니다')).toBeVisible();
  await expect(page.getByText('0.0 MB 사용')).toBeVisible();
});

test('an MP3 master goes on as a WAV, and its song keeps its name', async ({ page, member }) => {
  const audioId = await member.upload(generateSong('새벽.flac', { seconds: 6 }));
  const { id } = await member.call(
    `mutation { startAiMastering(input: { audioId: "${audioId}", genre: "pop", outputFormat: "mp3-320" }) { id } }`,
  );
  await page.goto(`/mastering/ai?job=${id}`);
  await button(page, '이어서 작업').click();
  await page.getByRole('menuitem', { name: '새 프로젝트의 트랙으로 열기' }).click();
  await page.waitForURL(/daw/);
  expect(await member.call(`{ song(id: "${audioId}") { title } }`)).toEqual({ title: '새벽' });

  await page.goto('/mastering/album');
  await button(page, '내 결과에서 추가').click();
  await button(page, '새벽.flac 추가').click();
  await expect(button(page, '새벽.flac 추가')).toHaveText('추가됨');
  await expect(page.getByText(/mastered_새벽 .*\.wav/)).toBeVisible();
});
