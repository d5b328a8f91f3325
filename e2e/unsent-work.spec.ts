import type { Page } from '@playwright/test';
import { midiFile, off, on } from '../audio/core/midi/testing/midi-files';
import { theAdmin } from './support/admin';
import { generateSong } from './support/audio';
import { contentOf, FX_CHAIN } from './support/content';
import { expect, expectCredits, logInAs, signUp, test } from './support/fixtures';
import { button } from './support/locators';
import { createUser } from './support/projects';

const song = generateSong('새벽.flac', { seconds: 6 });
const drop = (page: Page, file) => page.locator('input[type=file]:not([webkitdirectory])').first().setInputFiles(file);
const filled = (page: Page) => page.getByRole('main').getByText('dBTP').first();

/** The server acts on the next such request at once, and the page hears of it only when told to. */
async function holdAnswer(page: Page, operation: string) {
  let finish;
  const reached = new Promise<void>((resolve) =>
    page.route('/graphql', async (route) => {
      if (finish || !route.request().postData()?.includes(operation)) return route.fallback();
      const response = await route.fetch();
      finish = (isLost) => (isLost ? route.abort() : route.fulfill({ response }));
      resolve();
    }),
  );
  return { reached, deliver: () => reached.then(() => finish(false)), lose: () => reached.then(() => finish(true)) };
}

test('a PRO form outlasts the upgrade dialog, Back and a reload, and says beforehand that it needs a plan', async ({
  page,
  baseURL,
  extraHTTPHeaders,
}) => {
  await logInAs(page, await createUser(baseURL, extraHTTPHeaders));
  await page.goto('/mastering/pro');
  await expect(page.getByRole('note')).toContainText('유료 플랜이나 보너스 크레딧이 필요한 도구입니다.');
  await drop(page, song);
  await page.getByLabel('출력 형식').selectOption('flac-96');
  await button(page, /마스터링 시작/).click();
  await page.getByRole('link', { name: '플랜 업그레이드' }).click();
  await expect(page).toHaveURL('/plan');
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.getByText('새벽.flac').first()).toBeVisible();
    await expect(page.getByLabel('출력 형식')).toHaveValue('flac-96');
  }
});

test('leaving during an upload asks, a login keeps it, and Back from its result offers the free revision', async ({
  page,
}) => {
  await page.goto('/mastering/ai');
  let send;
  const held = new Promise((resolve) => (send = resolve));
  await page.route('/graphql', async (route) => {
    if (route.request().headers()['content-type'].startsWith('multipart')) await held;
    await route.fallback();
  });
  await drop(page, song);
  await page.getByRole('banner').getByRole('link', { name: '요금제' }).click();
  await button(page.getByRole('alertdialog'), '계속 올리기').click();
  await signUp(page, '올리는 사람');
  send();
  await expect(filled(page)).toBeVisible();

  await page.getByText('장르로 고르기').click();
  await button(page, /마스터링 시작/).click();
  await expect(page.getByText('트루 피크').first()).toBeVisible();
  await expect(button(page, /다운로드/).first()).toBeEnabled();
  await page.goBack();
  await expect(page.getByText('이전 결과의 무료 수정으로 진행합니다 (3회 남음).')).toBeVisible();
  await button(page, /마스터링 시작/).click();
  await expect(page).toHaveURL(/job=/);
  await expectCredits(page, 1);
});

test('a file that cannot be mastered is refused at once, and the song before it stays', async ({ page }) => {
  await page.goto('/mastering/ai');
  await drop(page, song);
  await expect(filled(page)).toBeVisible();
  for (const [name, bytes, reason] of [
    ['notes.txt', Buffer.from('lyrics'), '오디오'],
    [
      'keys.mid',
      midiFile([
        [
          [0, on(60)],
          [960, off(60)],
        ],
      ]),
      'MIDI',
    ],
  ] as const) {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      [name, [...bytes]] as const,
    );
    await filled(page).dispatchEvent('drop', { dataTransfer });
    await expect(page.getByRole('alert').filter({ hasText: name })).toContainText(reason);
    await expect(page.getByText('새벽.flac')).toBeVisible();
  }
});

test("the Chain's stems and settings outlast leaving the page, and a deleted stem says so", async ({
  page,
  member,
}) => {
  await page.goto('/mixing/chain');
  await drop(page, song);
  await page.getByRole('textbox').fill('나의 노래');
  await expect(button(page, /시작/)).toBeEnabled();
  await page.goto('/plan');
  await page.goBack();
  await expect(page.getByRole('textbox')).toHaveValue('나의 노래');
  await expect(page.getByText('(1/48)')).toBeVisible();

  const [{ id }] = (await member.call('{ songs { items { id } } }')).items;
  await member.call(`mutation { deleteSong(id: "${id}") }`);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('서버에 없습니다');
  await expect(button(page, /시작/)).toBeDisabled();
  await drop(page, song);
  await expect(button(page, /시작/)).toBeEnabled();
  await expect(page.getByText('(1/48)')).toBeVisible();
});

test('a ticket outlasts an expired login; a reply is kept while sending, and sent once after a lost answer', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource/);
  await page.goto('/');
  const { email, password } = await signUp(page, '묻는 사람');
  await page.goto('/mypage/tickets');
  await page.getByRole('textbox', { name: '제목' }).fill('질문');
  await page.getByRole('textbox', { name: '내용' }).fill('https://example.com/song에서 들어 보세요');
  await page.evaluate(() => localStorage.setItem('token', 'expired'));
  await button(page, '문의하기').click();
  await page.getByRole('dialog').getByLabel('이메일').fill(email);
  await page.getByRole('dialog').getByLabel('비밀번호').fill(password);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: '제목' })).toHaveValue('질문');
  await button(page, '문의하기').click();
  await expect(page.getByRole('log').getByRole('link')).toHaveAttribute('href', 'https://example.com/song');

  const reply = page.getByLabel('추가 문의');
  const slow = await holdAnswer(page, 'ReplyToTicket');
  await reply.fill('첫째');
  await button(page, '보내기').click();
  await slow.reached;
  await reply.pressSequentially(' 둘째');
  await slow.deliver();
  await expect(reply).toHaveValue('둘째');

  const lost = await holdAnswer(page, 'ReplyToTicket');
  await button(page, '보내기').click();
  await lost.lose();
  await page.reload();
  await expect(reply).toHaveValue('둘째');
  await button(page, '보내기').click();
  await expect(reply).toHaveValue('');
  await page.reload();
  await expect(page.getByRole('log').getByText('둘째')).toHaveCount(1);
});

test('a preset is copied with credit, edited, replaced by name, and taken to a new mix', async ({ page, member }) => {
  const name = `Dusk ${crypto.randomUUID().slice(0, 8)}`;
  const input = { name, category: 'tones', tags: ['dusk'], fxChain: FX_CHAIN };
  const id = await contentOf(theAdmin()).make('sharePreset', 'SharePresetInput', input);
  await page.goto(`/lounge/presets/${id}`);
  await button(page, '내 프리셋에 저장').click();
  await expect.poll(() => member.call('{ myPresets { total } }')).toEqual({ total: 1 });
  await button(page, '내 프리셋에 저장').click();
  await button(page.getByRole('alertdialog'), '덮어쓰기').click();
  await expect(button(page, '내 프리셋에 저장')).toBeEnabled();

  await page.goto('/presets/my');
  await expect(page.getByText(`원본: Operator의 ${name}`)).toHaveCount(1);
  await page.getByRole('link', { name, exact: true }).click();
  await page.getByRole('link', { name: '편집' }).click();
  await page.getByRole('textbox', { name: '태그' }).fill([...'abcdefghijk'].join());
  await button(page, '프리셋 저장').click();
  await expect(page.getByText('태그: 10개까지 넣을 수 있습니다.')).toBeVisible();
  await page.getByRole('textbox', { name: '태그' }).fill('#밤 #비');
  await page.reload();
  await button(page, '프리셋 저장').click();
  await expect(page.getByRole('link', { name: '#비' })).toBeVisible();

  await button(page, '트랙·믹스에 적용').click();
  await page.getByRole('link', { name: '새 믹스를 만들어 적용' }).click();
  await expect(page.getByText(`적용할 프리셋: ${name}`)).toBeVisible();
  await drop(page, song);
  await page.getByRole('main').locator('button[type=submit]').click();
  await expect
    .poll(async () => (await member.call('{ mixes { items { fxChain } } }')).items[0]?.fxChain.length)
    .toBe(FX_CHAIN.length);
});

test.describe('in an English browser', () => {
  test.use({ locale: 'en-GB' });

  test('the studio starts in English, and the header switches it for good', async ({ page }) => {
    await page.goto('/');
    await button(page.getByRole('banner'), '한국어').click();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  });
});
