import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { createHash } from 'node:crypto';

export { expect };

export const test = base.extend<{ allowedErrors: RegExp[] }>({
  // Daily credits go by address, so each test comes from its own.
  extraHTTPHeaders: async ({ extraHTTPHeaders }, use, { testId, retry, repeatEachIndex }) => {
    const address = [
      10,
      ...createHash('sha256').update([testId, retry, repeatEachIndex].join()).digest().subarray(0, 3),
    ];
    await use({ ...extraHTTPHeaders, 'x-forwarded-for': address.join('.') });
  },

  /** Any console error fails the test, unless it matches a pattern that the test has pushed here. */
  allowedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use(allowed);
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page) {
  // Half-faded text would fail the contrast rule.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((one) => one.playState !== 'running' || one.effect.getTiming().iterations === Infinity),
  );
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    'sideways scroll',
  ).toBeLessThanOrEqual(0);
}

export async function signUp(page: Page, nickname: string) {
  const account = { email: `${crypto.randomUUID()}@example.com`, password: 'correct horse' };
  await page.getByRole('button', { name: '로그인' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: '회원가입' }).click();
  await dialog.getByLabel('이메일').fill(account.email);
  await dialog.getByLabel('비밀번호').fill(account.password);
  await dialog.getByLabel('닉네임').fill(nickname);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  return account;
}

export const expectCredits = (page: Page, credits: number) =>
  expect(page.getByRole('banner').getByText(`${credits} 크레딧`, { exact: true })).toBeVisible();

/** The job is cancelled before the page hears of it, so that it cannot finish first. */
export async function startCancelAndGoBack(start: Locator) {
  const page = start.page();
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData().includes('idempotencyKey')) return route.fallback();
    const response = await route.fetch();
    const [{ id }] = Object.values<{ id: string }>((await response.json()).data);
    await route.fetch({ postData: { query: `mutation { cancelJob(id: "${id}") { status } }` } });
    await route.fulfill({ response });
  });
  await start.click();
  await page.getByRole('button', { name: '설정으로 돌아가기' }).click();
  await page.unrouteAll({ behavior: 'wait' });
}
