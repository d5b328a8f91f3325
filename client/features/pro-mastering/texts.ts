import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('proMastering', {
  title: ['PRO 마스터링', 'PRO Mastering'],
  description: [
    'EQ와 컴프레서를 내 곡으로 직접 들으며 맞춥니다. 미리 듣기는 무료입니다.',
    'Set the EQ and compressor by ear, on your own song. The preview is free.',
  ],
  songStep: ['내 곡 올리기', 'Upload your song'],
  song: ['내 곡', 'Your song'],
  changeSong: ['다른 곡 올리기', 'Use another song'],
  planning: ['곡 전체에 맞는 음량을 계산하는 중입니다.', 'Working out the level for the whole song.'],
  planned: ['지금 설정 그대로 마스터가 만들어집니다.', 'The master will be made just as it is set now.'],
  planFailed: ['미리 듣기의 음량이 결과와 다를 수 있습니다. {{reason}}', 'The preview may differ in level. {{reason}}'],
  retry: ['다시 계산', 'Try again'],

  eq: ['EQ', 'EQ'],
  genre: ['장르 프리셋', 'Genre preset'],
  custom: ['커스텀', 'Custom'],
  lowDb: ['저음 100 Hz', 'Low, 100 Hz'],
  midDb: ['중음 1 kHz', 'Mid, 1 kHz'],
  highDb: ['고음 8 kHz', 'High, 8 kHz'],
  dynamics: ['컴프레서', 'Compressor'],
  thresholdDb: ['스레숄드', 'Threshold'],
  ratio: ['레이쇼', 'Ratio'],
  compressorReduction: ['컴프레서가 누르는 양', 'Compressor reduction'],
  limiterReduction: ['리미터가 누르는 양', 'Limiter reduction'],
  loudness: ['목표 음량', 'Target loudness'],
  unchanged: ['원본 그대로', 'Unchanged'],
  unchangedHint: [
    '원본과 같은 음량으로 맞추고 피크만 지킵니다.',
    "Keeps the song's own loudness, and holds its peaks.",
  ],

  output: ['마스터링하기', 'Master it'],
  start: ['PRO 마스터링 시작', 'Start PRO Mastering'],
  startRevision: ['다시 마스터링', 'Master again'],
  needSong: ['먼저 내 곡을 올려 주세요.', 'Upload your song first.'],

  applied: ['적용한 설정', 'Settings used'],
  revise: ['들으면서 수정하기', 'Revise by ear'],
  revisionsLeft: ['무료 수정 {{count}}회 남음', '{{count}} free revisions left', '1 free revision left'],
  noRevisionsLeft: ['무료 수정을 모두 사용했습니다', 'No free revisions left'],
});
