import type { Wording } from '../../i18n/texts';

/** Logins, mail, coupons and the admin area. */
export const ACCOUNTS = {
  'BAD_INPUT.email': ['이메일 주소를 확인해 주세요.', 'Please check the email address.'],
  'BAD_INPUT.password': ['비밀번호는 8자 이상 200자 이하로 입력해 주세요.', 'A password has 8 to 200 characters.'],
  EMAIL_TAKEN: ['이미 가입된 이메일입니다.', 'This email already has an account.'],
  WRONG_CREDENTIALS: ['이메일 또는 비밀번호가 맞지 않습니다.', 'The email or the password is wrong.'],
  EMAIL_LOGIN_OFF: ['이메일 로그인을 사용할 수 없습니다.', 'Email login is turned off.'],
  'BAD_INPUT.newPassword': [
    '새 비밀번호는 8자 이상 200자 이하로 입력해 주세요.',
    'The new password needs 8 to 200 characters.',
  ],
  WRONG_PASSWORD: ['현재 비밀번호가 맞지 않습니다.', 'The current password is wrong.'],
  TOKEN_NAME: ['토큰 이름을 {{max}}자 이내로 입력해 주세요.', 'A token name has 1 to {{max}} characters.'],
  TOO_MANY_TOKENS: ['API 토큰은 {{max}}개까지 만들 수 있습니다.', 'An account may have {{max}} API tokens.'],
  KAKAO_CANCELLED: ['로그인이 취소되었습니다.', 'The login was cancelled.'],
  KAKAO_NO_CODE: ['인증 코드가 없습니다.', 'There is no authorisation code.'],
  KAKAO_FAILED: ['로그인에 실패했습니다.', 'The login failed.'],
  KAKAO_BROKEN: ['로그인 처리 중 오류가 발생했습니다.', 'Something went wrong during the login.'],
  KAKAO_OFF: ['카카오 로그인을 사용할 수 없습니다.', 'Kakao login is not set up.'],
  KAKAO_STATE: [
    '다른 브라우저에서 시작했거나 시간이 지난 로그인입니다. 다시 로그인해 주세요.',
    'This login began in another browser, or took too long. Please log in again.',
  ],
  SETUP_LINK_INVALID: ['이미 사용했거나 올바르지 않은 링크입니다.', 'This link is used up, or not valid.'],
  OWN_ROLE: ['자신의 권한은 바꿀 수 없습니다.', 'You cannot change your own role.'],
  'BAD_INPUT.creditBonus': [
    '크레딧은 100,000까지 줄 수 있고, 시크릿 쿠폰에는 1 이상이 필요합니다.',
    'A coupon gives up to 100,000 credits, and a secret one at least 1.',
  ],
  'BAD_INPUT.discountRate': ['할인율은 1~99%로 입력해 주세요.', 'A discount is 1 to 99%.'],
  'BAD_INPUT.expiresDays': ['유효 기간은 1~3,650일로 입력해 주세요.', 'A coupon lasts 1 to 3,650 days.'],
  'BAD_INPUT.amount': [
    '수량은 1~1,000,000 사이의 정수로 입력해 주세요.',
    'The amount is a whole number from 1 to 1,000,000.',
  ],
  'BAD_INPUT.months': ['기간은 1~120개월로 입력하거나 비워 두세요.', 'Enter 1 to 120 months, or nothing.'],
  TITLE_AND_CONTENT: ['제목과 내용을 입력해주세요', 'Enter a title and some text'],
  TEXT_TOO_LONG: ['내용은 {{max, number}}자까지 쓸 수 있습니다.', 'The text may have {{max, number}} characters.'],
  BAD_TAGS: ['태그는 30자 이내로 10개까지 달 수 있습니다.', 'A notice takes up to 10 tags of 30 characters.'],
  COUPON_UNKNOWN: ['없는 쿠폰 코드입니다.', 'There is no such coupon.'],
  COUPON_EXPIRED: ['사용 기간이 지난 쿠폰입니다.', 'This coupon has expired.'],
  COUPON_USED: ['이미 등록한 쿠폰입니다.', 'You have already redeemed this coupon.'],
  COUPON_EXISTS: ['이미 있는 쿠폰 코드입니다.', 'This code is already in use.'],
  REFERRAL_UNKNOWN: ['없는 추천인 코드입니다.', 'There is no such referral code.'],
  REFERRAL_UNCONFIRMED: [
    '이 코드의 주인이 이메일 주소를 확인하면 등록할 수 있습니다.',
    'This code works once its owner has confirmed their address.',
  ],
  REFERRAL_OWN: ['자신의 추천인 코드는 등록할 수 없습니다.', 'You cannot redeem your own code.'],
  REFERRAL_USED: ['추천인 코드는 한 번만 등록할 수 있습니다.', 'A referral code can be redeemed only once.'],
  LAST_ADMIN: [
    '하나뿐인 관리자는 탈퇴할 수 없습니다. 먼저 다른 사용자를 관리자로 지정해 주세요.',
    'The only admin cannot be deleted. Make another user an admin first.',
  ],
  MAIL_OFF: [
    '이 서비스는 메일을 보내지 않습니다. 운영자에게 문의해 주세요.',
    'This studio sends no mail. Ask its operator.',
  ],
  MAIL_LINK_INVALID: ['기간이 끝났거나 이미 사용한 링크입니다.', 'This link has expired, or has been used.'],
  EMAIL_UNCONFIRMED: [
    '먼저 가입할 때 받은 메일의 링크로 주소를 확인해 주세요.',
    'First confirm your address, by the link that was mailed to it.',
  ],
  HAND_OFF_EXPIRED: [
    '작업을 옮길 수 있는 시간이 지났습니다. 카카오톡에서 ‘브라우저로 열기’를 다시 눌러 주세요.',
    'The time to bring your work over has passed. Press “Open in browser” in KakaoTalk again.',
  ],
} satisfies Record<string, Wording>;
