import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('cover', {
  title: ['커버 만들기', 'Make a cover'],
  description: [
    'MR과 내 목소리만 있으면 됩니다. 키를 맞추고, 잡음과 음정을 다듬어 마스터링까지 끝냅니다.',
    'Bring a backing track and your voice. Choose a key, and your vocal is cleaned, tuned, mixed and mastered.',
  ],

  backingStep: ['1. MR과 키', '1. Backing track and key'],
  backing: ['MR', 'Backing track'],
  noBacking: ['MR이 없나요? 원곡으로 만들기', 'No backing track? Make one from the song'],
  backingGone: [
    '그 MR을 찾을 수 없습니다. 파일을 다시 올려 주세요.',
    'That backing track cannot be found. Upload the file again.',
  ],
  keyHint: ['재생하면서 바꿔 들어 보세요.', 'Change it while it plays.'],
  downloadKey: ['이 키의 MR 받기 (무료)', 'Download in this key (free)'],
  transposing: ['키 바꾸는 중 {{percent}}%', 'Changing the key {{percent}}%'],

  vocalStep: ['2. 내 목소리', '2. Your voice'],
  vocal: ['보컬', 'Vocal'],
  vocalHint: [
    '반주 없이 목소리만 담긴 파일이 좋습니다. 휴대폰 음성 메모나 동영상도 됩니다.',
    "A file of the voice alone works best. A phone's voice memo or video is fine.",
  ],
  sing: ['여기서 녹음하기', 'Sing it here'],
  singAgain: ['새로 녹음하기', 'Sing a new take'],
  singNeedsBacking: [
    'MR을 올리면 여기서 바로 녹음할 수 있습니다.',
    'With a backing track, you can sing it right here.',
  ],
  startRecording: ['{{time}}부터 녹음', 'Record from {{time}}'],
  stopRecording: ['녹음 끝내기', 'Stop recording'],
  recordingAt: ['녹음 중 {{time}}', 'Recording {{time}}'],
  inputSettings: ['마이크와 지연 설정 (블루투스는 필수)', 'Microphone and latency (a must for Bluetooth)'],
  closeRecorder: ['마이크 끄기', 'Turn the microphone off'],
  takeName: ['녹음', 'Take'],
  unsentTake: ['아직 올리지 못한 녹음이 있습니다 ({{time}}).', 'A take has not been uploaded yet ({{time}}).'],
  sendTake: ['올리기', 'Upload it'],
  dropTake: ['버리기', 'Discard it'],

  extrasStep: ['더블링, 화음, 원곡 (선택)', 'Doubles, harmonies and the original (optional)'],
  double: ['더블링', 'Double'],
  harmony: ['화음', 'Harmony'],
  secondHarmony: ['화음 2', 'Harmony 2'],
  original: ['원곡', 'Original song'],
  originalHint: [
    '원곡을 함께 올리면 보컬이 들어갈 자리를 정확히 찾습니다. 여기서 녹음했다면 필요 없습니다.',
    'The original song shows exactly where your vocal belongs. A take that was sung here needs none.',
  ],

  startStep: ['3. 완성하기', '3. Finish it'],
  start: ['커버 만들기', 'Make the cover'],
  startAnyway: ['그래도 만들기', 'Make it anyway'],
  needBacking: ['MR을 올려 주세요.', 'Upload a backing track.'],
  needVocal: ['보컬을 올리거나 녹음해 주세요.', 'Upload a vocal, or sing one.'],
  needUpload: ['파일을 올리는 중입니다.', 'A file is still uploading.'],
  checking: ['파일을 살펴보는 중입니다.', 'Checking the files.'],
  checkFailed: ['파일을 살펴보지 못했습니다.', 'The files could not be checked.'],
  retry: ['다시 시도', 'Try again'],
  stepsTitle: ['한 번에 하는 일', 'What it does'],
  'step.align': ['보컬을 MR의 제자리에 놓습니다.', 'Puts the vocal in its place on the backing track.'],
  'step.clean': [
    '잡음, 치찰음, 파열음을 줄이고 음량을 고르게 합니다.',
    'Reduces noise, sibilants and pops, and evens the level.',
  ],
  'step.tune': ['비브라토는 살리고 음정을 맞춥니다.', 'Tunes the notes, and keeps the vibrato.'],
  'step.mix': [
    '소절마다 MR과 균형을 맞추고 마스터링합니다.',
    'Balances each phrase with the backing track, and masters it.',
  ],

  'doubt.NO_SINGING': [
    "'{{name}}'에서 노래하는 목소리를 찾지 못했습니다. 파일이 맞는지 확인해 주세요.",
    "No singing voice was found in '{{name}}'. Check that it is the right file.",
  ],
  'doubt.SWAPPED': ['MR과 보컬이 서로 바뀐 것 같습니다.', 'The backing track and the vocal seem to be swapped.'],
  'doubt.BACKING_HAS_VOICE': [
    'MR에 원곡 가수의 목소리가 남아 있는 것 같습니다. 그대로 만들면 두 목소리가 겹칩니다.',
    'The backing track still seems to have a singer on it. Both voices would be heard.',
  ],
  'doubt.OTHER_KEY': [
    '보컬이 MR과 다른 키인 것 같습니다. MR을 {{shift}}로 하면 맞을 듯하니 들어 보세요.',
    'The vocal seems to be in another key. Try the backing track at: {{shift}}.',
  ],
  voiceRemains: [
    '목소리를 뺀 뒤에도 원곡 가수의 소리가 남은 것 같습니다. MR을 들어 보고, 거슬리면 다른 MR을 올려 주세요.',
    'Some of the singer seems to be left after the voice was taken out. Listen, and upload another backing track if it bothers you.',
  ],
  swap: ['서로 바꾸기', 'Swap them'],
  removeVoice: ['목소리 빼기', 'Take the voice out'],
  matchKey: ['키 맞추기', 'Match the key'],

  done: ['커버를 완성했습니다', 'The cover is finished'],
  fileDone: ['파일을 만들었습니다', 'The file is ready'],
  version: ['들을 소리', 'What to hear'],
  finished: ['완성본', 'Finished'],
  raw: ['부른 그대로', 'As sung'],
  matchedHint: ['두 목소리를 같은 음량으로 맞춰 들려 드립니다.', 'The two voices play equally loud.'],
  guessed: [
    '보컬이 들어갈 자리는 추측한 것입니다. 들어 보고 어긋나면 타이밍에서 옮겨 주세요.',
    "The vocal's place is only a guess. Listen, and move it under Timing if it is off.",
  ],
  pitchTitle: ['음정', 'Pitch'],
  soundTitle: ['들으면서 고치기', 'Change it as it plays'],
  vocalDb: ['보컬 크기', 'Vocal level'],
  space: ['공간감', 'Space'],
  timing: ['타이밍', 'Timing'],
  earlier: ['{{ms}} ms 빠르게', '{{ms}} ms earlier'],
  later: ['{{ms}} ms 늦게', '{{ms}} ms later'],
  onTime: ['그대로', 'As placed'],
  startsAt: ['녹음이 시작하는 위치 (초)', 'Where the take starts (seconds)'],
  autoScale: ['자동 ({{scale}})', 'Automatic ({{scale}})'],
  unapplied: [
    '바꾼 소리는 아직 파일에 들어 있지 않습니다. 적용한 뒤에 받으세요.',
    'Your changes are not in the file yet. Apply them before you download.',
  ],
  apply: ['적용하기', 'Apply'],
  freeLeft: ['(무료 {{count}}회 남음)', '({{count}} free left)'],
  revert: ['되돌리기', 'Revert'],

  reportTitle: ['이렇게 했습니다', 'What was done'],
  lead: ['보컬', 'Vocal'],
  mixAndMaster: ['믹스와 마스터링', 'Mix and master'],
  'placed.GIVEN': ['녹음한 자리({{seconds}}초)에 놓았습니다.', 'Placed where it was recorded, at {{seconds}} s.'],
  'placed.BLEED': [
    '녹음에 새어 든 MR 소리를 찾아 {{seconds}}초에 놓았습니다.',
    'Placed at {{seconds}} s, by the backing track that leaked into it.',
  ],
  'placed.ORIGINAL': [
    '원곡의 멜로디와 맞춰 {{seconds}}초에 놓았습니다.',
    "Placed at {{seconds}} s, by the original song's melody.",
  ],
  'placed.LEAD': ['메인 보컬과 맞춰 {{seconds}}초에 놓았습니다.', 'Placed at {{seconds}} s, by the lead vocal.'],
  'placed.GUESS': [
    '자리를 확실히 알 수 없어 {{seconds}}초로 추측했습니다.',
    'Placed at {{seconds}} s, which is only a guess.',
  ],
  'placed.moved': ['직접 정한 자리({{seconds}}초)에 놓았습니다.', 'Placed where you put it, at {{seconds}} s.'],
  'did.key': ['MR을 {{shift}}로 바꿨습니다.', 'The backing track was moved by {{shift}}.'],
  'did.phrases': [
    '소절 {{count}}개의 크기를 그 밑의 MR에 하나씩 맞췄습니다.',
    'Each of {{count}} phrases was set against the backing track under it.',
    'The one phrase was set against the backing track under it.',
  ],
  'did.clash': [
    '노래하는 동안만 MR의 {{hz}} 부근을 {{cutDb}} dB 낮췄습니다.',
    'While you sing, the backing track is {{cutDb}} dB lower around {{hz}}.',
  ],
  'did.space': [
    '{{bpm}} BPM에 맞춰 리버브 {{decay}}초와 딜레이 {{delay}} ms를 더했습니다.',
    'A reverb of {{decay}} s and a delay of {{delay}} ms follow the tempo, {{bpm}} BPM.',
  ],
  'did.reverb': [
    '템포가 뚜렷하지 않아 리버브 {{decay}}초만 더했습니다.',
    'The tempo is not clear, so there is only a reverb, of {{decay}} s.',
  ],
  'did.master': [
    '{{lufs}} LUFS, 트루 피크 {{peak}} dBTP로 마스터링했습니다.',
    'Mastered to {{lufs}} LUFS, with a true peak of {{peak}} dBTP.',
  ],
});
