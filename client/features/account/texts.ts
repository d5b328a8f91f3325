import { defineTexts } from '../../i18n/texts';
import { kindTexts } from '../jobs/kinds';

export const texts = defineTexts('account', {
  logIn: ['로그인', 'Log in'],
  logOut: ['로그아웃', 'Log out'],
  signUp: ['회원가입', 'Sign up'],
  email: ['이메일', 'Email'],
  password: ['비밀번호', 'Password'],
  passwordHint: ['8자 이상', 'At least 8 characters'],
  nickname: ['닉네임', 'Nickname'],
  'logIn.lead': ['지금까지 만든 결과도 계정으로 옮겨 드립니다.', 'What you have made so far moves to your account.'],
  'signUp.lead': [
    '가입하면 결과를 더 오래, 어느 기기에서나 볼 수 있습니다.',
    'An account keeps your results longer, on any device.',
  ],
  'logIn.other': ['아직 계정이 없으신가요?', 'No account yet?'],
  'signUp.other': ['이미 계정이 있으신가요?', 'Already have an account?'],
  inKakaoTalk: [
    '카카오톡 안에서는 다운로드나 녹음이 안 될 수 있습니다. 브라우저로 열어도 만든 결과는 이어집니다.',
    'Downloads and recording may fail inside KakaoTalk. Your results come along to the browser.',
  ],
  openInBrowser: ['브라우저로 열기', 'Open in browser'],
  bringingWork: ['작업 가져오기', 'Bringing your work over'],
  kakaoLogIn: ['카카오 로그인', 'Log in with Kakao'],
  or: ['또는', 'or'],
  consent: ['가입하면 아래 내용에 동의하게 됩니다.', 'By signing up you agree to the following.'],
  terms: ['이용약관', 'Terms of use'],
  privacy: ['개인정보 처리방침', 'Privacy policy'],
  loggingIn: ['로그인하는 중입니다', 'Logging you in'],
  goingHome: ['잠시 후 홈으로 이동합니다.', 'Going to the home page shortly.'],
  noAccess: ['접근 권한 없음', 'No access'],
  adminsOnly: ['관리자만 접근할 수 있습니다', 'Only admins may open this page'],
  noLogin: ['지금은 로그인할 수 없습니다.', 'Login is not available right now.'],
  welcome: ['{{nickname}}님, 반갑습니다', 'Welcome, {{nickname}}'],
  credits: ['{{count}} 크레딧', '{{count}} credits', '1 credit'],

  'plan.free': ['무료', 'Free'],
  'plan.basic': ['베이직', 'Basic'],
  'plan.pro': ['프로', 'Pro'],
  'plan.premium': ['프리미엄', 'Premium'],
  upgradeNeeded: ['플랜 업그레이드가 필요합니다', 'This needs a plan upgrade'],
  upgradeLead: ['지금 플랜에서는 쓸 수 없는 기능입니다.', 'Your plan does not include this feature.'],
  currentPlan: ['현재 플랜', 'Current plan'],
  requiredPlan: ['필요한 플랜', 'Required plan'],
  feature: ['제한된 기능', 'Feature'],
  upgrade: ['플랜 업그레이드', 'Upgrade'],
  close: ['닫기', 'Close'],
  later: ['나중에', 'Later'],
  viewPlans: ['플랜 보기', 'See plans'],
  'feature.DAW_PROJECT': ['멀티트랙 프로젝트', 'Multitrack projects'],
  'feature.STEM_SEPARATION': ['스템 분리 · MR 만들기', 'Stems or a backing track'],
});

function nameOf(group: 'plan' | 'feature', id: string): string {
  const key = `${group}.${id}`;
  return texts.has(key) ? texts.t(key) : id;
}

export const planName = (id: string): string => nameOf('plan', id);

export function featureName(id: string): string {
  const kindKey = `name.${id}`;
  return kindTexts.has(kindKey) ? kindTexts.t(kindKey) : nameOf('feature', id);
}
