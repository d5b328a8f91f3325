import type { Page } from '@playwright/test';
import { theAdmin } from './support/admin';
import { generateSong } from './support/audio';
import { expect, expectCredits, test } from './support/fixtures';
import { holdAnswer } from './support/held-answer';
import { button } from './support/locators';

/** A later request's round trip and a frame, by which the page has shown whatever it heard before. */
const settle = (page: Page) => page.evaluate(() => fetch('/healthz').then(() => new Promise(requestAnimationFrame)));

async function addCredits(member, amount: number) {
  const { id } = await member.call('{ me { id } }');
  await theAdmin().call(
    `mutation { adjustCredits(input: { userId: "${id}", action: ADD, amount: ${amount} }) { id } }`,
  );
}

test('a button names its cost only once the prices have arrived', async ({ page }) => {
  const prices = await holdAnswer(page, 'Catalog');
  await page.goto('/mastering/ai');
  await expect(button(page, '데모 곡으로 마스터링')).toBeVisible();
  await prices.release();
  await expect(button(page, '데모 곡으로 마스터링 (1 크레딧)')).toBeVisible();
});

test('prices that failed to load come by themselves', async ({ page, allowedErrors }) => {
  allowedErrors.push(/status of 502/);
  await page.route('/graphql', (route) =>
    route.request().postData().includes('"operationName":"Catalog"')
      ? route.fulfill({ status: 502 })
      : route.fallback(),
  );
  await page.goto('/mastering/ai');
  await expect(button(page, '데모 곡으로 마스터링')).toBeDisabled();
  await page.waitForResponse((response) => response.status() === 502);
  await page.unrouteAll({ behavior: 'wait' });
  await expect(button(page, '데모 곡으로 마스터링 (1 크레딧)')).toBeEnabled();
});

test('a late answer does not undo a change', async ({ page, member: _signedIn }) => {
  await page.goto('/mypage');
  await page.getByLabel('닉네임').waitFor();
  await page.getByRole('banner').getByRole('link', { name: '작업 내역' }).click();
  await page.getByText('아직 작업이 없습니다').waitFor();
  const profile = await holdAnswer(page, 'Profile');
  await page.goBack();
  await profile.answered;
  await page.getByLabel('닉네임').fill('새 이름');
  await Promise.all([
    page.waitForResponse((response) => response.request().postData()?.includes('새 이름')),
    page.keyboard.press('Enter'),
  ]);
  await expect(page.getByRole('banner')).toContainText('새 이름');
  await profile.release();
  await settle(page);
  await expect(page.getByRole('banner')).toContainText('새 이름');
});

test('a late answer does not bring back an older balance', async ({ page, member }) => {
  const viewer = await holdAnswer(page, 'Viewer');
  await page.goto('/guide');
  await viewer.answered;
  await addCredits(member, 300);
  await expectCredits(page, 452);
  await viewer.release();
  await settle(page);
  await expectCredits(page, 452);
});

test('what is made while its list still loads is in the list', async ({ page, member: _signedIn }) => {
  const list = await holdAnswer(page, 'ApiTokens');
  await page.goto('/mypage');
  await list.answered;
  await page.getByLabel('토큰 이름').fill('스크립트');
  await page.keyboard.press('Enter');
  await button(page.getByRole('dialog'), '닫기').click();
  const row = page.getByRole('listitem').filter({ hasText: '스크립트' });
  await expect(row).toBeVisible();
  await list.release();
  await settle(page);
  await expect(row).toBeVisible();
});

test('what changes elsewhere while its list still loads is in the list', async ({ page, member }) => {
  const list = await holdAnswer(page, 'Credits');
  await page.goto('/mypage/credit');
  await list.answered;
  await addCredits(member, 300);
  const entries = page.getByRole('region', { name: '크레딧 내역' });
  await expect(entries).toContainText('+300');
  await list.release();
  await settle(page);
  await expect(entries).toContainText('+300');
});

test('a slow hand-over leaves someone who has gone elsewhere there', async ({ page, member }) => {
  await page.goto(`/library/${await member.upload(generateSong('새벽.flac', { seconds: 2 }))}`);
  const track = await holdAnswer(page, 'AddStoredTrack');
  await button(page, '이어서 작업').click();
  await page.getByRole('menuitem', { name: '새 프로젝트의 트랙으로 열기' }).click();
  await track.answered;
  await page.getByRole('banner').getByRole('link', { name: '작업 내역' }).click();
  await page.getByText('아직 작업이 없습니다').waitFor();
  const address = page.url();
  const isHandingOver = () => Object.keys(sessionStorage).some((key) => key.includes('unfinishedProject'));
  expect(await page.evaluate(isHandingOver)).toBe(true);
  // Going to the editor begins with its scripts, long before the address changes.
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await track.release();
  await expect.poll(() => page.evaluate(isHandingOver)).toBe(false);
  await settle(page);
  expect([page.url(), scripts]).toEqual([address, []]);
});
