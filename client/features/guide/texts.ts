import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('guide', {
  contents: ['목차', 'Contents'],
  open: ['바로 가기', 'Go there'],
  article: ['제{{number}}조 {{heading}}', '{{number}}. {{heading}}'],
  prices: ['가격표', 'Prices'],
  planPrice: [
    '월 {{monthly}} · 연 {{yearly}} · 매달 {{credits}} 크레딧',
    '{{monthly}} a month · {{yearly}} a year · {{credits}} credits a month',
  ],
  unanswered: ['찾는 답이 없나요?', 'Not answered here?'],
  ask: ['1:1 문의하기', 'Send us a ticket'],
  operator: ['운영자 정보', 'The operator'],
});
