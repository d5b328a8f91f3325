import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('aiMastering', {
  title: ['AI 마스터링', 'AI Mastering'],
  description: [
    '닮고 싶은 곡의 톤과 스테레오 폭, 음량에 맞춰 내 곡을 완성합니다.',
    'Finish your song with the tone, width and loudness of one you admire.',
  ],
  songStep: ['1. 내 곡 올리기', '1. Upload your song'],
  song: ['내 곡', 'Your song'],
  demoHint: ['지금 올릴 곡이 없으신가요?', 'No song at hand?'],
  tryDemo: [
    '데모 곡으로 마스터링 ({{count}} 크레딧)',
    'Master a demo song ({{count}} credits)',
    'Master a demo song (1 credit)',
  ],
  makingDemo: ['데모 곡을 만드는 중', 'Making the demo song'],
  demoName: ['데모 곡.wav', 'Demo song.wav'],
  goalStep: ['2. 원하는 소리 고르기', '2. Choose the sound'],
  goal: ['소리의 기준', 'What to match'],
  byReference: ['레퍼런스 곡', 'A reference'],
  byGenre: ['장르로 고르기', 'A genre'],
  reference: ['레퍼런스 곡', 'Reference track'],
  startStep: ['3. 마스터링하기', '3. Master it'],
  start: ['마스터링 시작', 'Start mastering'],
  needSong: ['먼저 내 곡을 올려 주세요.', 'Upload your song first.'],
  needReference: ['레퍼런스 곡을 올리거나 장르를 골라 주세요.', 'Upload a reference, or choose a genre.'],
  needUpload: ['업로드가 끝나면 시작할 수 있습니다.', 'You can start when the upload is done.'],
  tips: ['더 좋은 결과를 얻으려면', 'For the best result'],
  tipHeadroom: ['마스터 버스의 리미터는 끄고 내보내세요.', 'Export with the master bus limiter off.'],
  tipLossless: ['MP3보다는 WAV나 FLAC이 좋습니다.', 'Prefer WAV or FLAC to MP3.'],
  tipReference: [
    '레퍼런스는 악기 구성이 비슷한 발매곡이 잘 맞습니다.',
    'A released song with similar instruments is the best reference.',
  ],

  revise: ['조금 다르게 해 볼까요?', 'Try it another way'],
  revisionsLeft: ['무료 수정 {{count}}회 남음', '{{count}} free revisions left', '1 free revision left'],
  noRevisionsLeft: ['무료 수정을 모두 사용했습니다', 'No free revisions left'],
  strength: ['매칭 강도', 'Matching strength'],
  targetLufs: ['목표 음량', 'Target loudness'],
  ceilingDbtp: ['피크 한계', 'Peak ceiling'],
  applyRevision: ['다시 마스터링', 'Master again'],
  applyPaidRevision: [
    '다시 마스터링 ({{count}} 크레딧)',
    'Master again ({{count}} credits)',
    'Master again (1 credit)',
  ],
});
