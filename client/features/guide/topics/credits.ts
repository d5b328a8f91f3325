import { defineTopic } from '../prose';

export default defineTopic('credits', {
  order: 80,
  to: '/plan',
  heading: ['플랜과 크레딧', 'Plans and credits'],
  body: [
    [
      '방문자와 무료 플랜에는 AI 마스터링에 쓸 수 있는 {{dailyCredits}} 크레딧을 매일 드립니다. 한국 시간 자정에 다시 채워지며 쌓이지는 않습니다.',
      'Visitors and free accounts get {{dailyCredits}} credits a day for AI Mastering. They return at midnight, Korean time, and do not add up.',
    ],
    [
      '유료 플랜의 크레딧은 연간 결제여도 매달 지급되고, 그 달의 이용 기간이 끝나면 사라집니다. 쿠폰이나 친구 초대로 받은 보너스 크레딧은 {{bonusCreditMonths}}개월 동안 모든 도구에 쓸 수 있습니다. 먼저 만료되는 크레딧부터 차감합니다.',
      'Plan credits come each month, on yearly plans too, and expire with it. Bonus credits from coupons and referrals buy any tool for {{bonusCreditMonths}} months. The soonest to expire go first.',
    ],
  ],
  faq: [
    {
      heading: ['작업이 실패해도 크레딧이 차감되나요?', 'Does a failed job cost credits?'],
      body: [
        [
          '아니요. 실패하거나 취소한 작업의 크레딧은 자동으로 돌려드립니다. 마이페이지의 크레딧 탭에서 확인할 수 있습니다.',
          'No. A failed or cancelled job returns them, as the Credits tab of My page shows.',
        ],
      ],
    },
    {
      heading: ['오늘 처음인데 무료 크레딧이 없어요.', 'I have no free credits, though I used none.'],
      body: [
        [
          '로그인하지 않으면 무료 크레딧을 IP 주소별로 셉니다. 같은 네트워크의 다른 사람이 썼을 수 있으니 로그인해 보세요.',
          'Without a login they count by IP address, so someone on your network may have used them. Try logging in.',
        ],
      ],
    },
    {
      heading: ['환불받을 수 있나요?', 'Can I get a refund?'],
      onlyIf: 'hasPayment',
      body: [
        [
          '결제 후 {{refundDays}}일 안에 마이페이지의 결제 탭에서 직접 환불할 수 있습니다. 플랜 크레딧을 쓰지 않았다면 전액을, 썼다면 그만큼을 뺀 금액을 돌려드립니다.',
          'Within {{refundDays}} days, from the Payments tab of My page: in full, or less the plan credits that you used.',
        ],
      ],
    },
    {
      heading: ['플랜을 바꾸거나 해지하려면 어떻게 하나요?', 'How do I change or cancel my plan?'],
      onlyIf: 'hasAutoRenew',
      body: [
        [
          '월간 플랜은 요금제 페이지에서 더 높은 플랜으로 바로 바꿀 수 있습니다. 그 밖의 변경과 자동 갱신 해지는 마이페이지의 결제 탭에서 하며, 지금 이용 기간이 끝날 때 적용됩니다.',
          'A monthly plan can be replaced by a higher one at once, on the plan page. Other changes, and cancelling, are in the Payments tab, and apply when the period ends.',
        ],
      ],
    },
  ],
});
