import { expect, type Page } from '@playwright/test';

/**
 * Headings and toasts that go away by themselves can fall between two of Playwright's looks, so the page reports each.
 * Call it before the first page loads. The function it returns waits for one, and forgets those seen until then.
 */
export async function watchNotices(page: Page) {
  const seen = new Set<string>();
  await page.exposeFunction('reportNotice', (text: string) => void seen.add(text));
  await page.addInitScript(() => {
    const reported = new WeakMap();
    new MutationObserver(() => {
      for (const node of document.querySelectorAll('h1, h2, h3, [data-scope=toast][data-part=title]')) {
        if (reported.get(node) === node.textContent || !node.checkVisibility()) continue;
        reported.set(node, node.textContent);
        window.reportNotice(node.textContent);
      }
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
  return async (text: string) => {
    await expect.poll(() => [...seen]).toContain(text);
    seen.clear();
  };
}
