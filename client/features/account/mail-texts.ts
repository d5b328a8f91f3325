import { defineTexts } from '../../i18n/texts';

export const mailTexts = defineTexts('mail', {
  forgot: ['비밀번호를 잊으셨나요?', 'Forgot your password?'],
  forgotLead: [
    '가입한 주소로 비밀번호를 다시 정하는 링크를 보내 드립니다.',
    'We will mail you a link to choose a new one.',
  ],
  sendLink: ['링크 보내기', 'Send the link'],
  resetSent: [
    '{{email}} 주소로 가입한 계정이 있다면 곧 메일이 도착합니다. 보이지 않으면 스팸함도 확인해 주세요.',
    'If {{email}} has an account, a mail is on its way. Look in your spam folder too.',
  ],
  askOperator: [
    '이 서비스는 메일을 보내지 않습니다. 서비스를 운영하는 관리자에게 가입한 주소를 알려 주시면 새 비밀번호를 받을 수 있습니다.',
    'This studio sends no mail. Tell whoever runs it your address, and they can give you a new password.',
  ],
  askOperatorAt: [
    '이 서비스는 메일을 보내지 않습니다. 운영자에게 가입한 주소를 알려 주시면 새 비밀번호를 받을 수 있습니다: {{contact}}',
    'This studio sends no mail. Tell its operator your address, and they can give you a new password: {{contact}}',
  ],
  backToLogin: ['로그인으로 돌아가기', 'Back to the login'],
  sentConfirmation: ['주소를 확인하는 메일을 보내 드립니다.', 'A mail to confirm your address is on its way.'],

  resetTitle: ['비밀번호 재설정', 'Reset your password'],
  resetLead: [
    '새 비밀번호를 정하면 다른 기기의 로그인과 API 토큰은 모두 끝납니다.',
    'A new password ends every other login and API token.',
  ],
  newPassword: ['새 비밀번호', 'New password'],
  setPassword: ['비밀번호 바꾸고 로그인', 'Set it and log in'],
  resetDone: ['비밀번호를 바꾸고 로그인했습니다', 'Your password is changed, and you are logged in'],
  spentHint: [
    '방금 비밀번호를 바꿨다면 새 비밀번호로 로그인하세요. 아니라면 로그인 창에서 링크를 다시 받을 수 있습니다.',
    'If you have just set a password, log in with it. Otherwise the login dialog can send a new link.',
  ],

  confirmTitle: ['이메일 주소 확인', 'Confirm your address'],
  confirmed: ['주소를 확인했습니다', 'Your address is confirmed'],
  confirmedHint: ['이제 쿠폰과 추천 코드를 쓸 수 있습니다.', 'Coupons and referral codes now work.'],
  askAgainHint: ['마이페이지에서 메일을 다시 받을 수 있습니다.', 'My page can send the mail again.'],
  toCoupons: ['쿠폰 등록하기', 'Redeem a coupon'],
  toMyPage: ['마이페이지로 가기', 'Go to My page'],
  unconfirmed: [
    '{{email}} 주소로 보낸 메일의 링크를 열어 주세요. 주소를 확인해야 보너스 크레딧과 알림 메일을 받을 수 있습니다.',
    'Open the link that was mailed to {{email}}. Bonus credits and notices wait until you do.',
  ],
  resend: ['메일 다시 보내기', 'Send it again'],

  notices: ['메일 알림', 'Mail notices'],
  noticesHint: [
    '영수증과 계정 관련 메일은 항상 보내 드립니다.',
    'Receipts and mail about your account are always sent.',
  ],
  TICKET_ANSWERED: ['문의에 답변이 달렸을 때', 'A ticket is answered'],
  NEW_COMMENT: ['공유 링크에 댓글이 달렸을 때', 'A link gets a comment'],
  RENEWAL_DECLINED: ['정기 결제가 거절되었을 때', 'A renewal is declined'],
});
