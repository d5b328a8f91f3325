import { expect, test } from './support/fixtures';

test('the explorer runs a query and a subscription, and asks no other host for anything', async ({ page, baseURL }) => {
  const origins = new Set();
  page
    .context()
    .on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin));
  await page.goto('/explorer/');
  const result = page.locator('.result-window');
  const editor = page.locator('.graphiql-query-editor .monaco-editor');
  await expect(editor).toContainText('viewer');
  await editor.click();
  await page.keyboard.press('Control+Enter');
  await expect(result).toContainText('"credits": 2');

  await editor.click();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText('subscription { viewerUpdated { dailyCredits } }');
  const socket = page.waitForEvent('websocket');
  await page.keyboard.press('Control+Enter');
  await socket;
  await expect(result).toContainText('"viewerUpdated"');
  await expect(result).toContainText('"dailyCredits"');
  expect([...origins]).toEqual([baseURL]);
});
