// What each kind of mail says, in Korean and then in English. It is plain text, so a user's words can be nothing else.
import type { PlanId } from '../plans/plans.js';
import { type MailFacts, type MailKind, MailNotice } from './outbox.js';
import { TOKEN_HOURS } from './tokens.js';

type Words = [ko: string, en: string];

interface Letter {
  subject: Words;
  lines: Words[];
  /** Where it leads, from the studio's address. A token follows as the fragment, which no server's log sees. */
  path: string;
}

const PLAN_NAMES: Record<PlanId, Words> = {
  free: ['무료', 'Free'],
  basic: ['베이직', 'Basic'],
  pro: ['프로', 'Pro'],
  premium: ['프리미엄', 'Premium'],
};

const dayOf = (isoTime: string): Words =>
  ['ko', 'en'].map((language) =>
    new Date(isoTime).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'Asia/Seoul' }),
  ) as Words;

const labelled = ([ko, en]: Words, [koValue, enValue = koValue]: [string, string?]): Words => [
  `${ko}: ${koValue}`,
  `${en}: ${enValue}`,
];

const LETTERS: { [Kind in MailKind]: (facts: MailFacts[Kind]) => Letter } = {
  PASSWORD_RESET: () => ({
    subject: ['비밀번호 재설정', 'Reset your password'],
    lines: [
      [
        `아래 링크에서 새 비밀번호를 정해 주세요. 링크는 ${TOKEN_HOURS.PASSWORD_RESET}시간 동안 한 번만 쓸 수 있습니다.`,
        `Choose a new password at the link. It works once, within ${TOKEN_HOURS.PASSWORD_RESET} hour.`,
      ],
      ['요청하지 않았다면 이 메일은 무시해도 됩니다.', 'If you did not ask for this, you can ignore it.'],
    ],
    path: '/account/reset',
  }),
  EMAIL_CONFIRMATION: () => ({
    subject: ['이메일 주소 확인', 'Confirm your address'],
    lines: [
      [
        `${TOKEN_HOURS.EMAIL_CONFIRMATION}시간 안에 아래 링크를 열면 주소가 확인되고, 쿠폰과 추천 코드를 쓸 수 있습니다.`,
        `Open the link within ${TOKEN_HOURS.EMAIL_CONFIRMATION} hours to confirm it. Coupons and referral codes then work.`,
      ],
      ['가입한 적이 없다면 이 메일은 무시해도 됩니다.', 'If you did not sign up, you can ignore this.'],
    ],
    path: '/account/confirm',
  }),
  RECEIPT: ({ orderId, plan, period, amountKrw, paidAt, endsAt }) => ({
    subject: ['결제 영수증', 'Your receipt'],
    lines: [
      labelled(['플랜', 'Plan'], PLAN_NAMES[plan]),
      labelled(['기간', 'Period'], period === 'YEARLY' ? ['1년', 'one year'] : ['1개월', 'one month']),
      labelled(['결제 금액', 'Amount'], [`₩${amountKrw.toLocaleString('ko')}`]),
      labelled(['결제일', 'Paid on'], dayOf(paidAt)),
      labelled(['이용 종료일', 'Lasts until'], dayOf(endsAt)),
      labelled(['주문 번호', 'Order'], [orderId]),
    ],
    path: '/mypage/payment',
  }),
  TICKET_ANSWERED: ({ ticketId, subject }) => ({
    subject: ['문의에 답변이 달렸습니다', 'Your ticket has an answer'],
    lines: [labelled(['문의', 'Ticket'], [subject])],
    path: `/mypage/tickets?ticket=${ticketId}`,
  }),
  NEW_COMMENT: ({ title, authorName }) => ({
    subject: ['공유 링크에 새 댓글이 달렸습니다', 'Your link has a new comment'],
    lines: [
      labelled(['링크', 'Link'], [title]),
      labelled(['작성자', 'From'], [authorName]),
      ['곧이어 달리는 댓글은 따로 알리지 않습니다.', 'Comments that follow soon after get no mail of their own.'],
    ],
    path: '/links',
  }),
  RENEWAL_DECLINED: ({ plan, isLastTry }) => ({
    subject: ['정기 결제가 거절되었습니다', 'Your renewal was declined'],
    lines: [
      labelled(['플랜', 'Plan'], PLAN_NAMES[plan]),
      isLastTry
        ? [
            '더 이상 결제를 시도하지 않습니다. 계속 쓰려면 플랜을 다시 결제해 주세요.',
            'The card will not be tried again. Buy the plan again to go on.',
          ]
        : [
            '내일 다시 시도합니다. 카드를 바꾸면 바로 결제됩니다.',
            'It will be tried again tomorrow, or at once if you change the card.',
          ],
    ],
    path: '/mypage/payment',
  }),
};

export function writeLetter<Kind extends MailKind>(
  kind: Kind,
  facts: MailFacts[Kind],
  origin: string,
  token?: string,
): { subject: string; text: string } {
  const { subject, lines, path } = LETTERS[kind](facts);
  const link = `${origin}${path}${token ? `#${token}` : ''}`;
  const optOut: Words = [`이 알림 끄기: ${origin}/mypage`, `Turn this notice off: ${origin}/mypage`];
  const parts = [0, 1].map((language) =>
    [subject[language], lines.map((line) => line[language]).join('\n'), link, kind in MailNotice && optOut[language]]
      .filter(Boolean)
      .join('\n\n'),
  );
  return { subject: `[울림] ${subject[0]} (${subject[1]})`, text: `${parts.join('\n\n----\n\n')}\n` };
}
