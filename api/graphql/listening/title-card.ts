// KakaoTalk and other messengers draw a link's card from the page's head, and run no script.
import type { Context } from '../../domain/context.js';
import { findOpenLink } from '../../domain/listening/visit.js';

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The page with the link's card in its head. One that has a password, or has ended, shows nothing of its own. */
export async function withTitleCard(ctx: Context, page: string, token: string, origin: string): Promise<string> {
  const link = await findOpenLink(ctx, token);
  const shown = link && !link.passwordHash ? link : null;
  const card = {
    type: 'website',
    site_name: '울림',
    title: shown?.title ?? '울림에서 공유한 음악',
    description: link?.passwordHash
      ? '비밀번호를 입력하면 들을 수 있습니다.'
      : '가입 없이 바로 듣고 의견을 남겨 보세요.',
    image: origin + (shown?.coverId ? `/listen/${shown.token}/cover.jpg` : '/card.png'),
  };
  const tags = Object.entries(card).map(([name, text]) => `<meta property="og:${name}" content="${escaped(text)}" />`);
  const head = ['<meta name="robots" content="noindex, nofollow" />', ...tags, '</head>'].join('\n');
  return page.replace('</head>', () => head);
}
