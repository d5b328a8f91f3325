import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('home', {
  title: ['온라인 마스터링 · 믹싱 스튜디오', 'Online mastering and mixing studio'],
  headline: ['당신의 곡에\n마지막 울림을', 'Give your song\nits final resonance'],
  lead: [
    '곡, 보컬, 스템, EP 무엇이든 올리면 발매할 수 있는 음원으로 완성해 드립니다. 무엇이 달라졌는지 직접 듣고, 숫자로 확인하세요.',
    'Upload a song, a vocal, stems or an EP, and get it back ready for release. Hear what changed, and see it measured.',
  ],
  startFree: ['무료로 마스터링하기', 'Master for free'],
  tryDemo: ['데모 곡으로 체험하기', 'Try a demo song'],
  freeDaily: [
    '로그인 없이 매일 {{count}}곡 무료',
    '{{count}} songs free every day, no login needed',
    'One song free every day, no login needed',
  ],

  credits: ['{{count}} 크레딧', '{{count}} credits', '1 credit'],
  creditsPerSong: ['곡당 {{count}} 크레딧', '{{count}} credits a song', '1 credit a song'],

  jobs: ['무엇을 가져오셨나요?', 'What are you starting with?'],
  song: ['완성한 곡', 'A finished song'],
  'song.about': [
    'AI 마스터링이 레퍼런스 곡이나 장르에 맞춰 톤, 스테레오 폭, 음량을 다듬습니다.',
    'AI Mastering matches its tone, width and loudness to a reference or a genre.',
  ],
  vocal: ['직접 부른 보컬', 'A vocal, for a cover'],
  'vocal.about': [
    'MR을 내 키로 바꾸고 노래만 부르세요. 잡음과 음정을 다듬고 믹스해 커버로 만듭니다.',
    'Put a backing track in your key, and sing. Your vocal is cleaned, tuned and mixed into a cover.',
  ],
  stems: ['트랙별 스템', 'Stems, to mix'],
  'stems.about': [
    'AI 믹싱 체인이 스템 폴더 하나로 믹싱과 마스터링을 한 번에 끝냅니다.',
    'The AI Mixing Chain takes a folder of stems through mixing and mastering in one run.',
  ],
  album: ['EP · 앨범', 'An EP or album'],
  'album.about': [
    '여러 곡의 톤과 음량을 맞추고, 태그와 커버 이미지를 담아 발매용 ZIP으로 묶습니다.',
    'Gives the songs a common tone and loudness, and packs them with tags and a cover for release.',
  ],

  tools: ['직접 더 다듬고 싶다면', 'To go further by hand'],
  proMastering: ['PRO 마스터링', 'PRO Mastering'],
  'proMastering.about': [
    '장르 프리셋에서 출발해 EQ와 컴프레서를 들으면서 직접 조절합니다.',
    'Start from a genre preset, and tune EQ and compressor as you listen.',
  ],
  backing: ['MR 만들기', 'Backing track'],
  'backing.about': ['한 곡을 보컬과 반주로 나눕니다.', 'Splits a song into its vocal and its backing.'],
  aiMixing: ['AI 믹싱', 'AI Mixing'],
  'aiMixing.about': [
    '한 곡을 보컬과 악기로 나누고, 장르에 맞게 밸런스를 다시 잡습니다.',
    'Splits a song into stems, and rebalances them for its genre.',
  ],
  editor: ['멀티트랙 에디터', 'Multitrack editor'],
  'editor.about': [
    '브라우저에서 녹음하고, 자르고, 오토메이션과 버스로 믹스합니다.',
    'Record, cut, and mix with automation and buses, in the browser.',
  ],

  plans: ['필요한 만큼만 쓰는 크레딧', 'Credits for as much as you make'],
  perMonth: ['/ 월', '/ month'],
  monthlyCredits: ['매달 {{count}} 크레딧 · 모든 도구', '{{count}} credits a month, every tool'],
  dailyCredits: ['매일 {{count}} 크레딧 · AI 마스터링', '{{count}} credits a day, AI Mastering'],
  recommended: ['추천', 'Recommended'],

  closing: ['지금 작업 중인 곡으로 들어 보세요', 'Hear it on the song you are working on'],
  closingHint: ['설치도, 카드 등록도 필요 없습니다.', 'Nothing to install, and no card needed.'],
});
