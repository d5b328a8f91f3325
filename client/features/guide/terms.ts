import { defineSections } from './prose';

export const TERMS = defineSections('terms', [
  {
    heading: ['목적', 'Purpose'],
    body: [
      [
        '이 약관은 온라인 마스터링 · 믹싱 서비스 울림을 이용할 때 운영자와 이용자가 지킬 내용을 정합니다.',
        'These terms hold between the operator of Ullim, an online mastering and mixing service, and its users.',
      ],
    ],
  },
  {
    heading: ['계정', 'Accounts'],
    body: [
      [
        '계정과 API 토큰은 본인이 관리해야 하며 다른 사람에게 넘길 수 없습니다. 마이페이지에서 언제든 탈퇴할 수 있고, 탈퇴하면 남은 크레딧과 플랜은 사라집니다.',
        'Keep your account and API tokens to yourself. You may delete the account at any time, which ends its credits and plan.',
      ],
    ],
  },
  {
    heading: ['음원의 권리', 'Rights in audio'],
    body: [
      [
        '올린 음원과 결과물의 권리는 원래 권리자에게 있습니다. 운영자는 요청받은 작업을 처리하고 보관하는 데에만 음원을 사용합니다.',
        "Uploads and results stay their owners'. The operator uses them only to do and store the work asked for.",
      ],
      [
        '이용자는 자신에게 이용할 권리가 있는 음원과 커버 이미지, 가사만 올리고 공유해야 합니다. 다른 사람의 목소리는 동의를 받고 녹음해 주세요.',
        "Upload and share only audio, pictures and lyrics that you have the right to use. Record another person's voice only with their consent.",
      ],
      [
        'MR이나 스템을 만들거나 키를 바꾸거나 커버를 불러도 원곡에 대한 권리가 생기지는 않습니다. 이를 공개하거나 발매하는 데 필요한 허락은 이용자가 직접 받아야 합니다.',
        'Making a backing track, stems, a key change or a cover gives you no right in the original song. Getting any permission that you need to publish it is up to you.',
      ],
    ],
  },
  {
    heading: ['공유 링크와 댓글', 'Links and comments'],
    body: [
      [
        '링크를 가진 사람은 가입하지 않아도 음원을 듣고 댓글을 남길 수 있습니다. 누구에게 보낼지는 링크를 만든 이용자가 정하며, 다운로드를 막아도 녹음까지 막을 수는 없습니다.',
        'Whoever has a link can listen and comment without an account. Its owner decides who gets it. Turning downloads off cannot stop someone from recording the sound.',
      ],
      [
        '댓글의 책임은 작성자에게 있고, 가입하지 않은 작성자에게도 이 약관이 적용됩니다. 링크를 만든 이용자는 댓글을 지울 수 있으며, 운영자도 다른 사람의 권리를 침해하는 댓글을 지울 수 있습니다.',
        "A comment is its author's responsibility, and these terms hold for authors with no account too. A link's owner may remove any comment on it, and the operator one that infringes others' rights.",
      ],
    ],
  },
  {
    heading: ['앨범과 태그', 'Albums and tags'],
    body: [
      [
        '울림은 발매용 파일을 만들 뿐, 음원을 유통하거나 ISRC와 UCI를 발급하지 않습니다. 태그의 내용은 이용자가 확인해야 하며, 발매 점검을 통과해도 유통사의 승인을 보장하지는 않습니다.',
        'Ullim makes files for release. It distributes nothing, and issues no ISRC or UCI. You answer for what your tags say, and a clean release check is no promise that a distributor will accept it.',
      ],
    ],
  },
  {
    heading: ['크레딧', 'Credits'],
    body: [
      [
        '크레딧은 작업을 시작할 때 차감하고, 작업이 실패하거나 취소되면 돌려드립니다. 앨범은 곡마다 차감하고, 실패한 곡의 몫을 돌려드립니다. 현금으로 바꾸거나 다른 계정으로 옮길 수 없습니다.',
        'Credits are taken when a job starts, and returned if it fails or is cancelled. An album is charged and refunded by the song. They cannot be cashed or transferred.',
      ],
      [
        '일일 무료 크레딧은 한국 시간 자정에, 플랜 크레딧은 지급된 달의 이용 기간이 끝날 때, 보너스 크레딧은 {{bonusCreditMonths}}개월 뒤에 만료됩니다. 같은 쿠폰과 추천인 코드 등록은 계정마다 한 번만 할 수 있습니다.',
        'Daily credits expire at midnight, Korean time; plan credits with their month; bonus credits after {{bonusCreditMonths}} months. An account redeems each coupon, and one referral code, once.',
      ],
    ],
  },
  {
    heading: ['결제와 환불', 'Payments and refunds'],
    onlyIf: 'hasPayment',
    body: [
      [
        '유료 플랜은 결제한 때부터 한 달 또는 한 해 동안 이용합니다. 월간 플랜을 더 높은 플랜이나 연간 플랜으로 바꾸면 새 기간이 바로 시작되며, 이전 플랜의 남은 기간은 정산하지 않습니다.',
        'A plan runs a month or a year from payment. Replacing a monthly plan with a higher or yearly one starts a new period at once, with no credit for the old one.',
      ],
      [
        '결제 후 {{refundDays}}일 안에는 환불을 요청할 수 있습니다. 사용한 플랜 크레딧은 개당 (결제 금액 ÷ 그 결제에 포함된 크레딧 수)로 계산해 공제하며, 환불하면 그 플랜은 바로 끝납니다.',
        'Within {{refundDays}} days you may take a refund, less each plan credit used at the price ÷ the credits included. The plan then ends at once.',
      ],
    ],
  },
  {
    heading: ['자동 갱신', 'Renewal'],
    onlyIf: 'hasAutoRenew',
    body: [
      [
        '자동 갱신을 선택하면 이용 기간이 끝날 때 등록한 카드로 다음 기간을 결제합니다. 해지하면 이미 결제한 기간까지 이용할 수 있습니다. 카드 결제가 거듭 거절되면 자동 갱신을 중단합니다.',
        'With renewal on, your card is charged when each period ends. After cancelling, the plan runs to the end of what was paid. Renewal stops if the card keeps being declined.',
      ],
    ],
  },
  {
    heading: ['파일의 보관', 'Keeping files'],
    body: [
      [
        '결과는 {{resultDays}}일, 방문자의 결과는 {{visitorResultHours}}시간 보관하며 그 뒤에는 복구할 수 없습니다. 보관함에서 삭제한 곡도 복구할 수 없습니다. 원본과 필요한 결과는 따로 보관해 주세요.',
        "Results are kept {{resultDays}} days, and a visitor's {{visitorResultHours}} hours, and cannot be restored afterwards. Nor can a song that you delete in the Library. Keep your own copies.",
      ],
    ],
  },
  {
    heading: ['금지 행위', 'What is not allowed'],
    body: [
      [
        '다른 사람의 권리를 침해하거나, 여러 계정으로 무료 혜택을 되풀이해 받거나, 서비스 운영을 방해해서는 안 됩니다. 운영자는 부정하게 얻은 크레딧을 회수할 수 있습니다.',
        "Do not infringe others' rights, collect free credits through several accounts, or disrupt the service. The operator may take back credits gained that way.",
      ],
    ],
  },
  {
    heading: ['서비스와 약관의 변경', 'Changes'],
    body: [
      [
        '점검이나 장애로 서비스가 잠시 멈출 수 있습니다. 약관이나 가격이 바뀌면 미리 공지사항으로 알립니다. 이 약관은 관련 법령이 보장하는 이용자의 권리를 제한하지 않습니다.',
        'Maintenance or faults may interrupt the service. Changes to terms or prices are announced beforehand in Notices. These terms limit no right that the law gives you.',
      ],
    ],
  },
]);
