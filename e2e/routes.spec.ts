import type { Page } from '@playwright/test';
import { matchPath } from 'react-router';
import { PAGES } from '../client/shell/pages';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { setPlan, theAdmin } from './support/admin';
import { contentOf } from './support/content';
import { expect, logInAs, test } from './support/fixtures';
import { createUser } from './support/projects';
import { VIEWS } from './support/views';

const NOWHERE = '/nowhere';
const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 740 };

/** As a link would, since loading the app again for each view takes longer than checking it. */
async function follow(page: Page, address: string) {
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

async function switchTo(page: Page, language: string, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  // Not a real click, which an open dialog would catch.
  await page.locator(`header button[lang=${language}]`).dispatchEvent('click');
  await page.locator(`html.${colorScheme}[lang=${language}]`).waitFor();
}

/** Light and Korean on a desktop, then dark and English on a phone. A missing text is a console error. */
async function inspect(page: Page) {
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await switchTo(page, 'en', 'dark');
  await expectAccessible(page);
  const markup = await page.evaluate(() => document.title + document.body.innerHTML.replaceAll('한국어', ''));
  expect.soft(markup.match(/.{0,30}[가-힣]+/g), `untranslated at ${page.url()}`).toBeNull();

  await page.keyboard.press('Escape');
  await follow(page, NOWHERE);
  await page.getByText('Page not found').last().waitFor();
  await page.setViewportSize(DESKTOP);
  await switchTo(page, 'ko', 'light');
}

test('every route has a view to inspect', () => {
  expect(Object.keys(VIEWS).filter((route) => VIEWS[route].length > 0)).toEqual(Object.keys(PAGES));
});

const views = Object.entries(VIEWS).flatMap(([route, views]) => views.map((view) => ({ route, ...view })));

for (const role of new Set(views.map(({ as }) => as))) {
  test(`${role}: every page is accessible, translated and fits a phone`, async ({
    page,
    baseURL,
    extraHTTPHeaders,
  }) => {
    const user = role === 'admin' ? theAdmin() : await createUser(baseURL, extraHTTPHeaders);
    if ('email' in user) await setPlan(user.email);
    if (role !== 'visitor') await logInAs(page, user);
    const content = contentOf(user);
    // Kakao's answer never comes, so that its page stays.
    if (role === 'visitor')
      await page.route(
        '/graphql',
        (route) => route.request().postData().includes('FinishKakaoLogin') || route.fallback(),
      );
    await page.goto(NOWHERE);
    await page.getByText('크레딧').waitFor();
    if (role === 'visitor') await inspect(page);

    const [seen, tabs] = [new Set<string>(), new Set<string>()];
    for (const { route, at = route, prepare, shows } of views.filter(({ as }) => as === role)) {
      await test.step(`${route}: ${shows}`, async () => {
        await follow(page, typeof at === 'string' ? at : await at(content));
        await prepare?.(page);
        await expect(
          page.locator('main, [role=dialog]').getByText(shows).filter({ visible: true }).first(),
        ).toBeVisible();
        await expect(page.getByRole('status', { name: '불러오는 중' })).toHaveCount(0);
        const { pathname } = new URL(page.url());
        expect(matchPath(route, pathname)).not.toBeNull();
        seen.add(pathname);
        if (route.endsWith(':tab?'))
          for (const tab of await page.locator('main nav').first().getByRole('link').all())
            tabs.add(await tab.getAttribute('href'));
        await inspect(page);
      });
    }
    expect(
      [...tabs].filter((tab) => !seen.has(tab)),
      'tabs without a view',
    ).toEqual([]);
  });
}
