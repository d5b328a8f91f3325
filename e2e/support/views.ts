import type { Page } from '@playwright/test';
import { theAdmin } from './admin';
import { type Content, contentOf, FX_CHAIN, LONG_NAME, SONG } from './content';
import { button } from './locators';
import { type ApiUser, createProject } from './projects';

export interface View {
  /** A member has the pro plan. Each is one test, so that they run side by side. */
  as: 'visitor' | 'member at the tools' | 'member in the studio' | 'member at home' | 'admin';
  /** Makes the view's content as that user, and gives its address. Without it, that is the route itself. */
  at?: string | ((content: Content) => Promise<string>);

  /** A text that is there only once it has loaded. */
  shows: string;
  prepare?: (page: Page) => Promise<unknown>;
}

const visitor = (shows: string, at?: View['at'], more?: Partial<View>): View => ({ as: 'visitor', shows, at, ...more });
const as =
  (role: View['as']): typeof visitor =>
  (...view) => ({ ...visitor(...view), as: role });
const [tools, studio, home, admin] = [
  as('member at the tools'),
  as('member in the studio'),
  as('member at home'),
  as('admin'),
];

const pressing = (name: string) => ({ prepare: (page: Page) => button(page, name).last().click() });

const uploading = {
  prepare: (page: Page) => page.locator('input[type=file]:not([webkitdirectory])').first().setInputFiles(SONG),
};

const notice = () =>
  contentOf(theAdmin()).make('createNotice', 'NoticeInput', { title: LONG_NAME, content: LONG_NAME, tags: ['news'] });
const ticket = ({ make }: Content) => make('createTicket', 'TicketInput', { subject: LONG_NAME, content: LONG_NAME });
const preset = ({ make }: Content) =>
  make('sharePreset', 'SharePresetInput', { name: LONG_NAME, category: 'tones', tags: ['warm'], fxChain: FX_CHAIN });
const mix = async ({ make, song }: Content) =>
  make('createMix', 'CreateMixInput', { title: LONG_NAME, audioId: await song(), fxChain: FX_CHAIN });
async function project(content: Content) {
  const audioId = await content.song();
  const tracks = [
    { audioId, name: LONG_NAME, fxChain: FX_CHAIN },
    { audioId, name: 'Bass', mute: true },
  ];
  return createProject(content as Content & ApiUser, tracks, { title: LONG_NAME });
}

const album = async ({ finish, song }: Content) =>
  finish('Album', { genre: 'pop', tags: { title: LONG_NAME }, songs: [{ audioId: await song(), endSeconds: 2 }] });

/** Gives its token. It shares the newest result, and has a comment. */
async function link({ call }: Content) {
  const [{ id }] = (await call('{ jobs(kinds: [ALBUM]) { items { id } } }')).items;
  const { token } = await call(
    `mutation { createListeningLink(input: { jobIds: ["${id}"], allowsDownload: true }) { token } }`,
  );
  const input = `name: "Singer", text: "${LONG_NAME}", startSeconds: 0, endSeconds: 1`;
  await call(`mutation { addListeningComment(token: "${token}", input: { ${input} }) { id } }`);
  return token;
}

/** The address, with the id of what was made in place of `{id}`. */
const made = (address: string, make: (content: Content) => Promise<string>) => async (content: Content) =>
  address.replace('{id}', await make(content));
const job = (address: string, tool: string, input: (audioId: string) => object) =>
  made(`${address}?job={id}`, async ({ finish, song }) => finish(tool, input(await song())));
const coverOf = (audioId: string) => ({
  files: { backingId: audioId, takes: [{ audioId }] },
  acceptsDoubts: true,
  outputFormat: 'wav-44',
});

/** What is looked at of each route in `client/shell/pages.ts`. */
export const VIEWS: Record<string, View[]> = {
  '/': [visitor('₩5,500'), visitor('비밀번호', '/', pressing('로그인'))],
  '/mastering/ai': [
    visitor('dBTP', '/mastering/ai', uploading),
    tools(
      '트루 피크',
      job('/mastering/ai', 'AiMastering', (audioId) => ({ audioId, genre: 'pop' })),
    ),
  ],
  '/mastering/pro/:audioId?': [
    tools(
      '지금 설정 그대로',
      made('/mastering/pro/{id}', ({ song }) => song()),
    ),
    tools(
      '적용한 설정',
      job('/mastering/pro', 'ProMastering', (audioId) => ({ audioId })),
    ),
  ],
  '/mastering/album': [
    visitor('커버가 없습니다', '/mastering/album', uploading),
    tools('톤 차이', made('/mastering/album?job={id}', album)),
  ],
  '/cover': [visitor('기준 음높이', '/cover', uploading), tools('이렇게 했습니다', job('/cover', 'Cover', coverOf))],
  '/mixing/ai': [
    visitor('AI 분리 모델'),
    tools(
      '분리했습니다',
      job('/mixing/ai', 'AiMixing', (audioId) => ({ audioId, outputFormat: 'stem-4' })),
    ),
  ],
  '/mixing/mr': [visitor('AI 분리 모델')],
  '/mixing/chain': [
    visitor('(1/48)', '/mixing/chain', uploading),
    tools(
      '이렇게 믹스했습니다',
      job('/mixing/chain', 'MixingChain', (audioId) => ({ stems: [{ audioId }] })),
    ),
  ],
  '/mixing/pro': [studio(LONG_NAME, made('/mixing/pro', mix))],
  '/mixing/pro/:mixId': [studio('울림 제작', made('/mixing/pro/{id}', mix))],
  '/daw/projects': [visitor('로그인이 필요합니다'), studio(LONG_NAME, made('/daw/projects', project))],
  '/daw/pro/:projectId': [
    studio('프리셋 불러오기', made('/daw/pro/{id}', project), pressing('트랙 펼치기')),
    studio('노멀라이즈', made('/daw/pro/{id}', project), pressing('렌더링')),
    studio('체인에 이펙트 4개', made('/daw/pro/{id}', project), pressing('FX 4 편집')),
  ],
  '/library': [tools('올린 파일')],
  '/library/:songId': [studio('이어서 작업', made('/library/{id}', project))],
  '/jobs': [tools(LONG_NAME), tools('커버가 없습니다', '/jobs', pressing('태그'))],
  '/links': [tools('링크 주소', made('/links', link))],
  '/listen/:token': [tools('Singer', made('/listen/{id}', link))],
  '/presets/my': [studio(LONG_NAME, made('/presets/my', preset))],
  '/lounge/notice': [visitor('news', made('/lounge/notice', notice))],
  '/lounge/notice/new': [admin('게시하기')],
  '/lounge/notice/:id': [admin('조회 1', made('/lounge/notice/{id}', notice))],
  '/lounge/notice/:id/edit': [admin('쉼표로', made('/lounge/notice/{id}/edit', notice))],
  '/lounge/presets': [visitor('옛날 라디오', '/lounge/presets?category=vintage')],
  '/lounge/presets/share': [studio(LONG_NAME, made('/lounge/presets/share', preset))],
  '/lounge/presets/:id': [admin('통합 음량', made('/lounge/presets/{id}', preset))],
  '/lounge/presets/:id/edit': [studio('프리셋 소개', made('/lounge/presets/{id}/edit', preset))],
  '/plan': [visitor('₩9,900')],
  '/plan/success/:orderId': [home('결제를 확인하지 못했습니다', `/plan/success/${crypto.randomUUID()}`)],
  '/plan/card': [home('카드를 바꾸지 못했습니다')],
  '/plan/fail': [visitor('청구된 금액은 없습니다')],
  '/guide/:tab?': [
    visitor('가격표', '/guide'),
    visitor('찾는 답이 없나요?', '/guide/faq'),
    visitor('제1조', '/guide/policy'),
    visitor('가격표', '/guide/terms'),
  ],
  '/mypage/:tab?': [
    home('만든 토큰이 없습니다', '/mypage'),
    home('+150', '/mypage/credit'),
    home('등록한 쿠폰이 없습니다', '/mypage/coupon'),
    home('결제 내역이 없습니다', '/mypage/payment'),
    home('아직 작업이 없습니다', '/mypage/jobs'),
    home('추가 문의', made('/mypage/tickets?ticket={id}', ticket)),
  ],
  '/auth/kakao/callback': [visitor('로그인하는 중입니다', '/auth/kakao/callback?code=pending')],
  '/account/reset': [visitor('새 비밀번호', '/account/reset#token')],
  '/account/confirm': [visitor('이미 사용한 링크', '/account/confirm#token')],
  '/continue': [visitor('다시 눌러 주세요', '/continue#token')],
  '/admin/setup': [visitor('관리자로 쓸 계정', '/admin/setup#token')],
  '/admin/:tab?': [
    admin('최근 30일', '/admin'),
    admin('프리미엄', '/admin/users?search=Operator'),
    admin(
      'WELCOME',
      made('/admin/coupons', ({ make }) => make('createCoupon', 'CouponInput', { code: 'WELCOME', creditBonus: 5 })),
    ),
    admin('플랜과 크레딧 보기', made('/admin/tickets?ticket={id}', ticket)),
    admin('결제가 없습니다', '/admin/payments'),
    admin('숨긴 프리셋', '/admin/presets'),
    admin('쿠폰 생성', '/admin/actions'),
  ],
};
