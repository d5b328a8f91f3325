import { defineTexts } from '../../i18n/texts';

export const separationTexts = defineTexts('separation', {
  aiTitle: ['AI 믹싱', 'AI Mixing'],
  aiDescription: [
    '곡을 스템으로 나눠 장르에 맞게 다시 믹스하거나, 스템 그대로 받아 가세요.',
    'Separate a song into stems, and have them mixed again to a genre or take them as they are.',
  ],
  songStep: ['1. 곡 올리기', '1. Upload a song'],
  song: ['내 곡', 'Your song'],
  needSong: ['먼저 곡을 올려 주세요.', 'Upload a song first.'],
  needUpload: ['업로드가 끝나면 시작할 수 있습니다.', 'You can start when the uploads are done.'],
  startStep: ['2. 설정하고 시작하기', '2. Set up and start'],
  outputFormat: ['출력 형식', 'Output format'],
  'hint.mix': [
    '원곡의 균형은 지키면서 악기별로 다듬은 믹스입니다.',
    "A mix that keeps the song's balance and tidies each part.",
  ],
  'hint.stem-4': ['보컬, 드럼, 베이스, 기타(나머지 전부)', 'Vocals, drums, bass, and everything else'],
  'hint.stem-5': ['보컬, 드럼, 베이스, 피아노, 기타(나머지 전부)', 'Vocals, drums, bass, piano, and everything else'],
  'hint.stem-detail': [
    '보컬, 킥, 스네어, 하이햇, 베이스, 기타, 피아노, 신스, 그 밖의 악기',
    'Vocals, kick, snare, hi-hat, bass, guitar, piano, synth and other instruments',
  ],
  use24Bit: ['24bit로 받기', 'As 24-bit'],
  startMixing: ['믹싱 시작', 'Start mixing'],
  startSeparating: ['스템 분리 시작', 'Start separating'],
  noModel: [
    '이 서버에는 지금 쓸 수 있는 AI 분리 모델이 없어 신호 처리로 스템을 추정합니다. 결과가 거칠고 보컬도 많이 남으므로, 스템과 MR에는 크레딧을 받지 않습니다.',
    'This server has no working separation model, so signal processing estimates the stems. They will be rough, with much of the vocal left in the backing, so stems cost no credits.',
  ],
  tips: ['알아 두세요', 'Good to know'],
  tipTime: [
    '스템 분리는 곡 길이만큼 걸릴 수 있습니다. 창을 닫아도 작업은 계속됩니다.',
    'Separating can take as long as the song. It carries on if you leave.',
  ],
  tipReuse: [
    '한 번 분리한 곡은 형식을 바꾸거나 다시 올려도 다시 분리하지 않습니다.',
    'A song is separated once, even if you choose another format or upload it again.',
  ],
  tipStems: [
    '원본 스템이 있다면 AI 믹싱 체인이 더 깨끗합니다.',
    'If you have the real stems, the Mixing Chain is cleaner.',
  ],

  mrTitle: ['MR 만들기', 'Make a backing track'],
  mrDescription: [
    '곡에서 보컬을 빼 MR을 만듭니다. 보컬만 담은 파일도 함께 드립니다.',
    'Take the vocal out of a song. You also get the vocal alone.',
  ],
  startBacking: ['MR 만들기', 'Make the backing track'],
  'hint.stem-2': [
    '보컬과, 보컬만 뺀 나머지. 어느 쪽에도 이펙트를 걸지 않습니다.',
    'The vocal, and the song without it. Neither gets any effect.',
  ],
  keepSampleRate: ['원곡의 샘플레이트 유지', "Keep the song's sample rate"],
  willDeliver: ['{{khz}} kHz, {{bits}}bit WAV로 받습니다.', 'You get WAV files at {{khz}} kHz and {{bits}} bits.'],
  willDeliverOwnRate: [
    '원곡의 샘플레이트, {{bits}}bit WAV로 받습니다.',
    "You get WAV files at the song's rate and {{bits}} bits.",
  ],

  passage: ['먼저 들어 보기', 'Hear it first'],
  hearPassage: ['15초 미리 듣기 (무료)', 'Hear 15 seconds (free)'],
  passageHint: [
    '가장 큰 구간만 먼저 분리합니다. 결과가 마음에 들 때만 시작하세요.',
    'The loudest passage is separated first, so that you can judge before you start.',
  ],
  makingPassage: ['구간을 분리하는 중입니다.', 'Separating the passage.'],
  passageQueued: ['차례를 기다리고 있습니다.', 'Waiting its turn.'],
  passageFrom: ['{{time}}부터의 구간을 반복합니다.', 'Loops the passage from {{time}}.'],
  opening: [
    '나머지를 분리하는 동안 처음 {{seconds}}초를 들어 보세요',
    'Hear the first {{seconds}} seconds while the rest is separated',
  ],
  withoutVocals: ['보컬 제거', 'No vocals'],

  backingDone: ['보컬과 MR로 분리했습니다', 'Separated into vocals and backing'],
  startCover: ['이 MR로 커버 만들기', 'Sing a cover over it'],
  isMuted: ['{{name}} 음소거', 'Mute {{name}}'],
  isSolo: ['{{name}} 솔로', 'Solo {{name}}'],
  levelOf: ['{{name}} 음량', 'Level of {{name}}'],
  downloadStem: ['{{name}}만 받기', 'Download {{name}} alone'],
  deliveredRate: ['파일은 {{khz}} kHz WAV입니다.', 'The files are WAV at {{khz}} kHz.'],
  levelsAreForListening: ['여기서 바꾼 음량은 듣기에만 적용됩니다.', 'Levels set here change only what you hear.'],
  roughStems: [
    'AI 모델 없이 신호 처리로 추정한 스템이라 다른 소리가 많이 섞여 있습니다.',
    'Signal processing estimated these stems without a model, so each holds much of the others.',
  ],
  mixDone: ['믹싱이 완료되었습니다', 'Mixing is done'],
  stemsDone: ['스템 {{count}}개로 분리했습니다', 'Separated into {{count}} stems'],
  original: ['원본', 'Original'],
  mixed: ['믹스', 'Mix'],
  estimated: ['추정', 'Estimated'],
  estimatedHint: [
    "'추정'은 AI 모델이 아니라 신호 처리로 나눈 스템입니다.",
    "'Estimated' stems come from signal processing, not the model.",
  ],
  sumExact: ['모든 스템을 더하면 원곡이 됩니다.', 'All the stems sum to the song.'],
  sumLowered: [
    '클리핑을 막으려고 모든 스템을 {{gainDb}} dB 낮췄습니다. 모두 더하면 그만큼 작은 원곡이 됩니다.',
    'Every stem is {{gainDb}} dB lower, so that none clips. They sum to the song at that level.',
  ],
  sumRaised: [
    '곡이 아주 작아서, 음질을 지키려고 모든 스템을 {{gainDb}} dB 높였습니다. 모두 더하면 그만큼 큰 원곡이 됩니다.',
    'The song is very quiet, so every stem is {{gainDb}} dB higher to keep its detail. They sum to the song at that level.',
  ],
  bySignal: [
    'AI 모델 없이 신호 처리로 추정한 스템을 믹스했습니다.',
    'These stems were estimated by signal processing, without a model.',
  ],
});
