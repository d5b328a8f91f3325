import { defineTopic } from '../prose';

export default defineTopic('account', {
  order: 90,
  to: '/mypage',
  heading: ['계정과 문의', 'Your account, and help'],
  body: [
    [
      '마이페이지에서 닉네임을 바꾸고 크레딧과 결제 내역을 확인할 수 있습니다. 친구가 내 추천인 코드를 쿠폰 탭에 등록하면 두 사람 모두 {{referralCredits}} 크레딧을 받습니다.',
      'My page has your nickname, credits and payments. When a friend redeems your referral code in the Coupons tab, you both get {{referralCredits}} credits.',
    ],
    [
      '궁금한 점은 1:1 문의로 남겨 주세요. 답변이 오면 상단 메뉴에 표시가 나타나고, 같은 문의에서 대화를 이어 갈 수 있습니다.',
      'Send us a ticket with any question. A mark in the menu tells you of an answer, and you can reply in the same ticket.',
    ],
  ],
  faq: [
    {
      heading: ['비밀번호를 잊어버렸어요.', 'I forgot my password.'],
      onlyIf: 'hasEmailLogin',
      body: [
        [
          '로그인 창에서 ‘비밀번호를 잊으셨나요?’를 누르면 다시 정하는 방법을 알려 드립니다.',
          'Press “Forgot your password?” in the login dialog, which tells you how to set a new one.',
        ],
      ],
    },
    {
      heading: ['알림 메일을 끄고 싶어요.', 'How do I turn off mail?'],
      onlyIf: 'hasMail',
      body: [
        [
          '문의 답변, 새 댓글, 정기 결제 거절 알림은 마이페이지에서 각각 끌 수 있습니다. 영수증과 비밀번호 재설정 메일은 항상 보냅니다.',
          'On My page, each of the notices of an answer, a comment and a declined renewal can be turned off. Receipts and password resets are always sent.',
        ],
      ],
    },
    {
      heading: ['탈퇴하면 파일은 어떻게 되나요?', 'What happens to my files if I leave?'],
      body: [
        [
          '올린 음원과 결과, 프로젝트가 모두 삭제되며 되돌릴 수 없습니다. 필요한 파일은 미리 내려받아 주세요.',
          'Your audio, results and projects are deleted for good. Download what you need first.',
        ],
      ],
    },
  ],
});
