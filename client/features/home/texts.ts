import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('home', {
  title: ['온라인 마스터링 · 믹싱 스튜디오', 'Online mastering and mixing studio'],
  headline: ['당신의 곡에\n마지막 울림을', 'Give your song\nits final resonance'],
  lead: [
    '곡을 올리면 톤과 음량을 다듬어 발매할 수 있는 마스터로 만들어 드립니다. 무엇이 달라졌는지 직접 듣고, 숫자로 확인하세요.',
    'Upload a song and get a master ready for release. Hear what changed, and see it measured.',
  ],
  startFree: ['무료로 마스터링하기', 'Master for free'],
  tryDemo: ['데모 곡으로 체험하기', 'Try a demo song'],
  freeDaily: [
    '로그인 없이 매일 {{count}}곡 무료',
    '{{count}} songs free every day, no login needed',
    'One song free every day, no login needed',
  ],

  tools: ['믹싱부터 마스터링까지', 'From mix to master'],
  credits: ['{{count}} 크레딧', '{{count}} credits', '1 credit'],
  AI_MASTERING: ['AI 마스터링', 'AI Mastering'],
  'AI_MASTERING.about': [
    '레퍼런스 곡이나 장르에 맞춰 톤, 스테레오 폭, 음량을 자동으로 다듬습니다.',
    'Matches tone, width and loudness to a reference or a genre.',
  ],
  PRO_MASTERING: ['PRO 마스터링', 'PRO Mastering'],
  'PRO_MASTERING.about': [
    '장르 프리셋에서 출발해 EQ와 컴프레서를 들으면서 직접 조절합니다.',
    'Start from a genre preset, and tune EQ and compressor as you listen.',
  ],
  AI_MIXING: ['AI 믹싱', 'AI Mixing'],
  'AI_MIXING.about': [
    '한 곡을 보컬과 악기로 나누고, 장르에 맞게 밸런스를 다시 잡습니다.',
    'Splits a song into stems, and rebalances them for its genre.',
  ],
  MIXING_CHAIN: ['AI 믹싱 체인', 'AI Mixing Chain'],
  'MIXING_CHAIN.about': [
    '스템을 올리면 믹싱과 마스터링을 한 번에 끝냅니다.',
    'Takes your stems through mixing and mastering in one run.',
  ],
  COVER: ['커버 만들기', 'Make a cover'],
  'COVER.about': [
    'MR을 내 키로 바꾸고 노래만 부르세요. 잡음과 음정을 다듬고 믹스해, 올릴 수 있는 커버로 만들어 드립니다.',
    'Put a backing track in your key, and sing. Your vocal is cleaned, tuned and mixed into a cover that is ready to post.',
  ],

  plans: ['필요한 만큼만 쓰는 크레딧', 'Credits for as much as you make'],
  perMonth: ['/ 월', '/ month'],
  monthlyCredits: ['매달 {{count}} 크레딧 · 모든 도구', '{{count}} credits a month, every tool'],
  dailyCredits: ['매일 {{count}} 크레딧 · AI 마스터링', '{{count}} credits a day, AI Mastering'],
  recommended: ['추천', 'Recommended'],

  closing: ['지금 작업 중인 곡으로 들어 보세요', 'Hear it on the song you are working on'],
  closingHint: ['설치도, 카드 등록도 필요 없습니다.', 'Nothing to install, and no card needed.'],
});
