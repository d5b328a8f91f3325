import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('vocal', {
  major: ['{{note}} 장조', '{{note}} major'],
  minor: ['{{note}} 단조', '{{note}} minor'],
  showFacts: ['키·템포 보기', 'Key and tempo'],
  finding: ['키와 템포를 찾는 중…', 'Finding the key and tempo…'],
  retry: ['다시 시도', 'Try again'],
  key: ['키', 'Key'],
  tempo: ['템포', 'Tempo'],
  reference: ['기준 음높이', 'Tuning'],
  notFound: ['뚜렷하지 않음', 'Not clear'],
  'confidence.high': ['신뢰도 높음', 'High confidence'],
  'confidence.medium': ['신뢰도 보통', 'Medium confidence'],
  'confidence.low': ['신뢰도 낮음', 'Low confidence'],

  myKey: ['내 키', 'Your key'],
  lower: ['반음 낮추기', 'Down a semitone'],
  higher: ['반음 높이기', 'Up a semitone'],
  originalKey: ['원키', 'Original key'],
  shifted: ['{{semitones}}키', '{{semitones}} semitones'],
  keyTitle: ['키 바꾸기', 'Change key'],
  keyHint: [
    '재생하면서 바꿔 들어 보세요. 원본은 그대로 남고, 실행 취소로 돌아갈 수 있습니다.',
    'Change it while it plays. The original stays, and Undo brings it back.',
  ],
  keyChanged: ['키를 바꿨습니다', 'The key was changed'],

  alignTitle: ['자리 맞추기', 'Align'],
  alignTo: ['기준 클립', 'Align to'],
  alignHint: [
    '녹음에 새어 든 MR, 원곡, 같은 부분을 부른 다른 녹음을 고르면 정확히 맞춥니다.',
    'It is exact with a backing track that leaked into the take, the original song, or another take of the same part.',
  ],
  nothingToAlign: ['기준으로 삼을 다른 오디오 클립이 없습니다.', 'There is no other audio clip to align it to.'],
  align: ['맞추기', 'Align'],
  aligning: ['찾는 중', 'Searching'],
  aligned: ['클립을 제자리에 놓았습니다', 'The clip is in its place'],
  alignGuessed: [
    '자리를 추측해서 놓았습니다. 들어 보고 어긋나면 옮기거나 실행 취소하세요.',
    "The clip's place is only a guess. Listen, and move it or undo if it is off.",
  ],

  off: ['끔', 'Off'],
  noise: ['잡음·험 제거', 'Noise and hum'],
  level: ['음량 고르기', 'Levelling'],
  sibilance: ['치찰음 줄이기', 'De-essing'],
  plosives: ['파열음 줄이기', 'Plosives'],
  tuning: ['음정 보정', 'Tuning'],
  isHard: ['하드 튠 효과 (비브라토까지 평평하게)', 'Hard tuning (flattens vibrato too)'],
  scale: ['맞출 음계', 'Notes to tune to'],
  chromatic: ['12음 모두', 'All twelve notes'],

  roll: ['피아노 롤', 'Piano roll'],
  sung: ['부른 음', 'Sung'],
  tuned: ['보정한 음', 'Tuned'],
  noNotes: ['이 녹음에서 길게 낸 음을 찾지 못했습니다.', 'No held notes were found in this take.'],
  rollHint: ['음을 누르거나 위아래로 끌어 고칩니다.', 'Tap a note, or drag it up or down, to change it.'],
  noteAt: ['{{time}}의 {{note}}', '{{note}} at {{time}}'],
  sungOff: ['{{note}} · 부른 음은 {{cents}}센트', '{{note}} · sung at {{cents}} cents'],
  up: ['반음 올리기', 'Up a semitone'],
  down: ['반음 내리기', 'Down a semitone'],
  leave: ['그대로 두기', 'Leave as sung'],
  auto: ['자동으로', 'Automatic'],

  dialogTitle: ['보컬 도구', 'Vocal tools'],
  dialogHint: [
    '음정 보정은 지금 바로 들어 볼 수 있고, 나머지는 적용한 뒤에 들립니다. 원본은 그대로 남고, 실행 취소로 돌아갈 수 있습니다.',
    'Tuning can be heard now, and the rest once it is applied. The original stays, and Undo brings it back.',
  ],
  apply: ['적용 (무료)', 'Apply (free)'],
  applying: ['적용 중 {{percent}}%', 'Applying {{percent}}%'],
  cancel: ['취소', 'Cancel'],
  applied: ['보컬을 다듬었습니다.', 'The vocal was treated.'],

  'did.noise': [
    '잡음을 {{cutDb}} dB 줄였습니다 (원래 {{floorDb}} dBFS).',
    'Noise at {{floorDb}} dBFS was turned down by {{cutDb}} dB.',
  ],
  'did.quiet': ['줄일 만한 잡음이 없었습니다.', 'There was no noise worth removing.'],
  'did.level': [
    '큰 소절과 작은 소절의 차이를 {{beforeDb}} dB에서 {{afterDb}} dB로 좁혔습니다.',
    'The gap between loud and quiet phrases went from {{beforeDb}} dB to {{afterDb}} dB.',
  ],
  'did.consonants': [
    '치찰음 {{sibilants}}곳과 파열음 {{plosives}}곳을 눌렀습니다.',
    'Sibilants turned down: {{sibilants}}. Plosives: {{plosives}}.',
  ],
  'did.tuning': [
    '음 {{notes}}개 가운데 {{moved}}개를 옮겨, 평균 오차가 {{before}}센트에서 {{after}}센트가 되었습니다.',
    '{{moved}} of {{notes}} notes were moved, which took the mean error from {{before}} cents to {{after}}.',
  ],
  'did.noTuning': ['음정은 부른 그대로 두었습니다.', 'The pitch was left as it was sung.'],
});
