import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, expectCredits } from './support/fixtures';
import { button } from './support/locators';
import { watchNotices } from './support/notices';
import { openAs, test } from './support/provider-studio';

// In order and in one worker, so that the second install starts once.
test.describe.configure({ mode: 'default' });

const MARKUP = '<img src=x><b>{{x}}</b>';
const PHONE = { width: 360, height: 740 };
const link = (scope, name: string | RegExp) => scope.getByRole('link', { name });
const field = (page: Page, name: string) => page.getByRole('textbox', { name });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);
const unread = (scope) => scope.getByRole('img', { name: '읽지 않은 문의' });

async function confirm(page: Page, opener: string, answer: string) {
  await button(page, opener).click();
  await button(page.getByRole('alertdialog'), answer).click();
  await expect(page.getByRole('alertdialog')).toBeHidden();
}

async function openTab(page: Page, name: string, content: string) {
  await page.getByRole('main').getByRole('navigation').getByRole('link', { name }).click();
  await expect(page.getByRole('main').getByText(content).first()).toBeVisible();
}

test('the printed link makes one admin, through Kakao', async ({ page, studio }) => {
  await page.goto('/admin');
  await expect(heading(page, '접근 권한 없음')).toBeVisible();
  await page.goto(studio.setupLink);
  await button(page, '회원가입').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await button(page, '카카오 로그인').click();
  await button(page, '관리자로 시작하기').click();
  await expect(figure(page, '전체 사용자')).toHaveText('1');
  studio.adminToken = await page.evaluate(() => localStorage.token);
  await expectCredits(page, 302);

  const other = await studio.newUser('늦은 사람');
  await expect(figure(page, '전체 사용자')).toHaveText('2');
  await button(page, '가입').click();
  await expect(page.getByText('합계 2')).toBeVisible();

  await openAs(page, other, studio.setupLink);
  await button(page, '관리자로 시작하기').click();
  await expect(page.getByText('이미 사용했거나 올바르지 않은 링크입니다.')).toBeVisible();
  await page.goto('/admin/users');
  await expect(page.getByText('관리자만 접근할 수 있습니다')).toBeVisible();
});

test('Kakao login says why it failed, or returns to the page that was left', async ({ page, studio }) => {
  const logIn = async (profile) => {
    studio.kakao.profile = profile;
    await button(page.getByRole('banner'), '로그인').click();
    await button(page, '카카오 로그인').click();
  };
  const expectNotice = await watchNotices(page);
  await page.goto('/auth/kakao/callback');
  await expectNotice('인증 코드가 없습니다.');
  await page.goto('/plan');
  await logIn(null);
  await expectNotice('로그인이 취소되었습니다.');
  await expect(page).toHaveURL('/');
  await logIn('{"code":-103}');
  await expectNotice('로그인에 실패했습니다.');

  await page.goto('/lounge/notice?page=1');
  const exchanges = [];
  page.on('request', (request) => request.postData()?.includes('FinishKakaoLogin') && exchanges.push(request));
  await logIn('{"id":9007199254740993,"kakao_account":{"profile":{"nickname":"라이언"}}}');
  await expect(page.getByRole('banner')).toContainText('라이언');
  await expect(page).toHaveURL('/lounge/notice?page=1');
  expect(exchanges).toHaveLength(1);
});

test('a plan is bought with a coupon and refunded, and another tab follows', async ({ page, context, studio }) => {
  await studio.call(
    await studio.admin(),
    'mutation { createCoupon(input: { code: "HALF", type: DISCOUNT, discountRate: 0.5 }) { id } }',
  );
  await openAs(page, await studio.newUser('구매자'), '/mypage/coupon');
  await page.getByLabel('쿠폰 코드').fill(' half ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: 'HALF' })).toContainText('50% 할인');
  await openTab(page, '크레딧', '보유 크레딧');

  const shop = await context.newPage();
  await shop.goto('/plan');
  await expect(shop.getByText('연간 결제 시 최대 25% 할인')).toBeVisible();
  await button(shop, '베이직 시작하기').click();
  await expect(shop.getByRole('dialog')).toContainText('−₩2,750');
  // Only an install with payment keys has these two views.
  await expectAccessible(shop);
  await button(shop, '₩2,750 결제하기').click();
  await expect(heading(shop, '결제가 완료되었습니다')).toBeVisible();
  await expectAccessible(shop);
  await shop.reload();
  await expect(heading(shop, '결제가 완료되었습니다')).toBeVisible();
  await expect(page.getByRole('region', { name: '크레딧 내역' })).toContainText('+100');
  // Today's 2 free credits stay until midnight.
  await expectCredits(page, 102);
  await link(shop.getByRole('banner'), '요금제').click();
  await expect(link(shop.getByRole('region', { name: '베이직' }), '결제 관리')).toBeVisible();

  await openTab(page, '결제', '환불 예정 금액');
  await confirm(page, '환불 요청', '환불하기');
  await expect(page.getByRole('region', { name: '결제 내역' })).toContainText('₩2,750 환불');
  await expectCredits(shop, 2);
  expect([...studio.toss.payments.values()].at(-1)).toMatchObject({ totalAmount: 2750, balanceAmount: 0 });
});

test('a declined card says why, an unknown outcome waits, and a renewal can change', async ({ page, studio }) => {
  const { toss } = studio;
  await page.setViewportSize(PHONE);
  await openAs(page, await studio.newUser('구독자'), '/plan/fail?code=PAY_PROCESS_CANCELED');
  await expect(heading(page, '결제를 취소했습니다')).toBeVisible();
  const subscribe = async (fault) => {
    toss.faults.push(undefined, fault);
    await link(page, '요금제로 돌아가기').click();
    await page.getByText('연간', { exact: true }).click();
    await button(page, '프로 시작하기').click();
    await page.getByText('자동 갱신', { exact: true }).click();
    const answered = page.waitForResponse((response) => response.request().postData()?.includes('ConfirmBilling'));
    await button(page, '₩69,000 결제하기').click();
    return (await (await answered).json()).data.payment;
  };
  await subscribe([403, 'REJECT_CARD_PAYMENT']);
  await expect(page.getByText('토스 메시지: REJECT_CARD_PAYMENT')).toBeVisible();

  // Toss answers with a fault, and only later turns out to have charged.
  const { id: orderId, status } = await subscribe([500, 'FAILED_INTERNAL_SYSTEM_PROCESSING']);
  expect(status).toBe('CONFIRMING');
  await expect(heading(page, '결제를 확인하고 있습니다')).toBeVisible();
  toss.approve(orderId, 69_000);
  Object.assign(toss.payments.get(orderId), { status: 'DONE', isByCard: true });
  await page.request.post('/webhooks/toss', { data: { data: { orderId } } });
  await expect(heading(page, '결제가 완료되었습니다')).toBeVisible();

  await link(page, '결제 내역 보기').click();
  await button(page, '플랜 변경').click();
  await page.getByLabel('다음 결제 플랜').selectOption('basic MONTHLY');
  await button(page, '저장').click();
  await expect(figure(page, '다음 결제 플랜')).toHaveText('베이직 월간');
  await button(page, '카드 변경').click();
  await expect(heading(page, '카드를 바꿨습니다')).toBeVisible();
  await link(page, '결제 내역 보기').click();
  await confirm(page, '자동 갱신 해지', '해지하기');
  await expect(figure(page, '자동 갱신')).toHaveText('해지됨');
});

test('a user and an admin see each other at once, with markup as text', async ({ page, browser, studio }) => {
  const desk = await (await browser.newContext({ baseURL: studio.url, locale: 'ko-KR' })).newPage();
  await openAs(desk, await studio.admin(), '/admin/tickets');
  await expect(desk.getByText('문의가 없습니다')).toBeVisible();
  await openAs(page, await studio.newUser(MARKUP), '/mypage/tickets');
  await button(page, '문의하기').click();
  await expect(page.getByText('제목과 내용을 입력해주세요')).toBeVisible();

  // Enter commits the syllable that is still composing, and then submits.
  await field(page, '내용').fill(`본문 ${MARKUP}`);
  await field(page, '제목').fill('결제 문');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: '의', selectionStart: 1, selectionEnd: 1 });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await keyboard.send('Input.insertText', { text: '의' });
  await page.keyboard.press('Enter');

  await expect(unread(desk.getByRole('banner'))).toBeVisible();
  await link(desk, /결제 문의/).click();
  await expect(desk.getByRole('log')).toContainText(`본문 ${MARKUP}`);
  await expect(desk.getByRole('log')).toContainText(`${MARKUP} ·`);
  await expect(unread(desk)).toHaveCount(0);
  await link(page, '새 문의').click();
  // An answer to a thread that is still open would be read at once.
  await expect(page.getByRole('log')).toHaveCount(0);
  await desk.getByRole('textbox', { name: '답변' }).fill('확인했습니다');
  await button(desk, '보내기').click();

  await expect(unread(page.getByRole('banner'))).toBeVisible();
  await link(page, /결제 문의.*답변완료/).click();
  await expect(page.getByRole('log')).toContainText('확인했습니다');
  await expect(unread(page)).toHaveCount(0);
  await button(desk, '종료').click();
  await expect(page.getByText('보내면 문의가 다시 열립니다.')).toBeVisible();
  await page.getByLabel('추가 문의').fill('하나 더요');
  await button(page, '보내기').click();
  await expect(desk.getByRole('log')).toContainText('하나 더요');
  await expect(link(desk, /결제 문/)).toHaveText([/대기중/]);
  await expect(page.locator('#root').locator('img, b')).toHaveCount(0);
  await desk.context().close();
});

test('an admin writes notices and manages users and coupons, on a phone', async ({ page, studio }) => {
  await page.setViewportSize(PHONE);
  await studio.newUser('100% 가수');
  await openAs(page, await studio.admin(), '/lounge/notice');
  await link(page, '공지 작성').click();
  await field(page, '제목').fill(MARKUP);
  await field(page, '내용').fill(`점검 ${MARKUP}`);
  await button(page, '게시하기').click();
  await expect(page.getByRole('article')).toHaveText(`점검 ${MARKUP}`);
  await expect(page.getByText('조회 1')).toBeVisible();
  await link(page, '수정').click();
  await page.getByLabel('태그').fill('점검, 안내');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toContainText('안내');
  await link(page, '목록으로').click();
  await expect(link(page, MARKUP)).toBeVisible();
  await link(page, MARKUP).click();
  await confirm(page, '삭제', '삭제');
  await expect(heading(page, '아직 공지가 없습니다')).toBeVisible();

  await page.goto('/admin/users');
  await page.getByRole('search').getByRole('textbox').fill('%');
  await page.keyboard.press('Enter');
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveText([/100% 가수/]);
  await button(page, '크레딧').click();
  await page.getByLabel('수량').fill('1,000');
  await page.keyboard.press('Enter');
  await expect(rows).toContainText('1,002 크레딧');
  await button(page, '플랜').click();
  await page.getByRole('combobox').selectOption('pro');
  await button(page, '적용').click();
  await expect(rows).toContainText('프로');
  await confirm(page, '관리자 지정', '관리자 지정');
  await expect(button(page, '관리자 해제')).toBeVisible();

  await openTab(page, '쿠폰', '새 쿠폰');
  await page.getByLabel('코드').fill('welcome');
  await page.getByLabel('보너스 크레딧').fill('7');
  await page.keyboard.press('Enter');
  await expect(rows.first()).toContainText(/WELCOME.*7 크레딧/);
  await openTab(page, '관리 기록', '1,000 크레딧');
});

test('a member renames, makes a token, changes the password and leaves', async ({ page, studio }) => {
  await openAs(page, await studio.newUser('처음'), '/mypage');
  await field(page, '닉네임').fill('나중');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('banner')).toContainText('나중');
  await page.getByLabel('토큰 이름').fill('스크립트');
  await page.keyboard.press('Enter');
  const token = await page.getByRole('dialog').getByRole('textbox').inputValue();
  expect(await studio.call(token, '{ me { nickname } }')).toEqual({ me: { nickname: '나중' } });
  await button(page.getByRole('dialog'), '닫기').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByLabel('현재 비밀번호').fill('correct horse');
  await page.getByLabel('새 비밀번호').fill('battery staple');
  await page.keyboard.press('Enter');
  await expect(page.getByText('만든 토큰이 없습니다')).toBeVisible();
  await openTab(page, '작업 내역', '아직 작업이 없습니다');
  await page.goBack();
  await confirm(page, '회원 탈퇴', '탈퇴하기');
  await expect(button(page.getByRole('banner'), '로그인')).toBeVisible();
  await page.goto('/guide/terms');
  await expect(page.getByRole('article')).toContainText(/결제 후 7일.*이메일: help@example\.com/);
});
