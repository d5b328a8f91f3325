import type { Page } from '@playwright/test';

/**
 * The server answers the next operation of that name at once, but the page hears only on `release`.
 * `answered` says that the answer is made, so that later changes are not in it.
 */
export async function holdAnswer(page: Page, operationName: string) {
  let hold: (deliver: () => Promise<void>) => void;
  const held = new Promise<() => Promise<void>>((resolve) => (hold = resolve));
  let isTaken = false;
  await page.route('/graphql', async (route) => {
    if (isTaken || !route.request().postData()?.includes(`"operationName":"${operationName}"`)) return route.fallback();
    isTaken = true;
    const response = await route.fetch();
    hold(() => route.fulfill({ response }));
  });
  return { answered: held, release: async () => (await held)() };
}
