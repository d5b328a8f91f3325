import { generateSong } from './support/audio';
import { expect, test } from './support/fixtures';
import { button, slider } from './support/locators';
import { connectSpeakers } from './support/speakers';

test('a visitor finds a preset and hears it, on the loop and on a file that is never sent', async ({ page }) => {
  const { levelDb, hear } = await connectSpeakers(page);
  await page.goto('/lounge/presets');
  const presets = page.getByRole('main').getByRole('heading');
  await expect(presets.nth(9)).toBeVisible();
  await page.getByRole('searchbox').fill('성당');
  await expect(presets.nth(9)).toBeHidden();
  await page.getByRole('link', { name: '대성당' }).click();
  await button(page, '재생').click();
  await expect.poll(levelDb).toBeGreaterThan(-50);

  const uploads = [];
  page.on('request', (request) => request.headers()['content-type']?.includes('multipart') && uploads.push(request));
  await page.locator('input[type=file]').setInputFiles(generateSong('내 곡.flac', { seconds: 11 }));
  await expect(page.getByText('0:11')).toBeVisible();
  await button(page, '재생').click();
  await hear(3);
  await expect(page.getByText(/^0:0[2-9]/)).toBeVisible();
  expect(uploads).toEqual([]);
});

test('a member imports a file, sees what was lost, shares it, likes it, applies it and unshares it', async ({
  page,
  member,
}) => {
  await page.goto('/presets/my');
  await button(page, '가져오기').click();
  const buffer = Buffer.from('Filter 1: ON PK Fc 125 Hz Gain -13.7 dB Q 4.5');
  await page
    .getByLabel('프리셋', { exact: true })
    .setInputFiles({ name: '방 보정.TXT', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('dialog')).toContainText(/AutoEq.*범위 조정.*밴드 1 게인 값 -13\.7 → -12/);
  await button(page, '프리셋 저장').click();

  await page.getByRole('link', { name: '공유하기' }).click();
  await page.getByLabel('태그').fill('<b>룸</b>, 보정');
  await button(page, '공유하기').click();
  await expect(page.getByRole('link', { name: '#<b>룸</b>' })).toBeVisible();
  await button(page, '방 보정 좋아요 0').click();
  await expect(button(page, '방 보정 좋아요 1')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('region', { name: '설정값' })).toContainText('125 Hz · −12.0 dB · Q 4.50');

  const audioId = await member.upload(generateSong('a.flac', { seconds: 3 }));
  await member.call(`mutation { createMix(input: { title: "합주", audioId: "${audioId}" }) { id } }`);
  await button(page, '트랙·믹스에 적용').click();
  await button(page, '합주').click();
  await expect(slider(page, '밴드 1')).toHaveAttribute('aria-valuenow', '125');
  await page.goBack();
  await page.getByRole('link', { name: '편집' }).click();
  await page.getByLabel('카테고리').selectOption('vintage');
  await button(page, '프리셋 저장').click();
  await expect
    .poll(() => member.call('{ myPresets { items { category } } }'))
    .toEqual({ items: [{ category: 'vintage' }] });
  await button(page, '공유 취소').click();
  await expect(page.getByText('비공개')).toBeVisible();
});
