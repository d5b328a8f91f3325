import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

export async function expectNoSidewaysScroll(page: Page) {
  const overflowPx = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  // Charts take their new width a few frames after the window does.
  await expect.configure({ soft: true }).poll(overflowPx, `sideways scroll at ${page.url()}`).toBeLessThanOrEqual(0);
}

/** Any fault that axe finds fails, however minor. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    // Half-faded text would fail the contrast rule.
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
  expect.soft(faults, page.url()).toEqual([]);
  await expectNoSidewaysScroll(page);
}
