import { gzipSync } from 'node:zlib';
import { setPlan } from './support/admin';
import { expect, expectCredits, signUp, test } from './support/fixtures';
import { watchNotices } from './support/notices';

test('the home page is small, works by keyboard, and keeps its theme and language', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByText('₩5,500')).toBeVisible();
  page.removeAllListeners('response');
  const scriptBytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(scriptBytes).toBeGreaterThan(0);
  expect(scriptBytes).toBeLessThan(300_000);
  await page.getByRole('button', { name: '믹싱', exact: true }).press('Enter');
  await page.keyboard.press('Tab');
  const firstLink = page.getByRole('banner').getByRole('link', { name: '커버 만들기', exact: true });
  await expect(firstLink).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(firstLink).toBeHidden();

  await page.getByRole('button', { name: '어두운 화면으로 바꾸기' }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await page.reload();
  await expect(page.locator('html.dark[lang=en]')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Give your song');
});

test('a phone finds its way from a missing page', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/no/such/page');
  await expect(page).toHaveTitle('페이지를 찾을 수 없습니다 · 울림');
  await page.getByRole('button', { name: '메뉴 열기' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'AI 마스터링' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('AI 마스터링');
});

test('a login survives a reload and a network error, but not a dead token', async ({
  page,
  context,
  allowedErrors,
}) => {
  const header = page.getByRole('banner');
  await page.goto('/jobs');
  const { email, password } = await signUp(page, '울림이');
  await header.getByRole('button', { name: '로그아웃' }).click();

  await header.getByRole('button', { name: '로그인' }).click();
  await page.getByLabel('이메일').fill(email);
  await page.getByLabel('비밀번호').fill('not the password');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('이메일 또는 비밀번호가 맞지 않습니다.');
  await page.getByLabel('비밀번호').fill(password);
  await page.keyboard.press('Enter');
  await expect(header).toContainText('울림이');
  // The logout ended the subscription that brings this.
  await setPlan(email);
  await expectCredits(page, 152);

  allowedErrors.push(/ERR_FAILED|ERR_INTERNET_DISCONNECTED|WebSocket/);
  await page.route('/graphql', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('서버에 연결할 수 없습니다')).toBeVisible();
  await page.unroute('/graphql');
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(page.getByText('아직 작업이 없습니다')).toBeVisible();
  await expect(header.getByRole('link', { name: '마이페이지' })).toBeVisible();

  await page.evaluate(() => localStorage.setItem('token', 'dead'));
  await page.reload();
  await expect(header.getByRole('button', { name: '로그인' })).toBeVisible();
  await expect(page.getByText('아직 작업이 없습니다')).toBeVisible();
  expect(await page.evaluate(() => localStorage.token)).toBeUndefined();
});

test('a dialog that cannot be fetched leaves the page, and says so at each try', async ({ page, allowedErrors }) => {
  allowedErrors.push(/ERR_FAILED|dynamically imported module/);
  const noticed = await watchNotices(page);
  await page.route('**/login-dialog-*.js', (route) => route.abort());
  await page.goto('/jobs');
  const logIn = page.getByRole('banner').getByRole('button', { name: '로그인' });
  for (let press = 0; press < 2; press++) {
    await logIn.click();
    await noticed('창을 열지 못했습니다. 인터넷 연결을 확인한 뒤 새로고침해 주세요.');
    await expect(page.getByText('아직 작업이 없습니다')).toBeVisible();
    // Toasts go away by themselves.
    await page.mouse.move(0, 0);
    await expect(page.getByText('창을 열지 못했습니다')).toHaveCount(0);
  }
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await logIn.click();
  await expect(page.getByLabel('이메일')).toBeVisible();
});
