import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('mastering', {
  preview: ['미리 듣기', 'Preview'],
  previewHint: [
    '파일을 만드는 동안 앞부분 {{seconds}}초를 먼저 들어 보세요. 완성되면 끝까지 이어집니다.',
    'Hear the first {{seconds}} seconds while the file is made. The rest follows when it is done.',
  ],
  done: ['마스터링이 완료되었습니다', 'Mastering is done'],
  original: ['원본', 'Original'],
  master: ['마스터', 'Master'],
  reference: ['레퍼런스', 'Reference'],
  goal: ['목표', 'Goal'],

  integratedLufs: ['음량', 'Loudness'],
  truePeakDbtp: ['트루 피크', 'True peak'],
  loudnessRangeLu: ['음량 변화 폭', 'Loudness range'],
  tone: ['톤', 'Tone'],
  spectra: ['같은 음량에서 본 스펙트럼 (dB)', 'Spectra at equal loudness (dB)'],
  appliedEq: ['적용한 EQ (dB)', 'EQ applied (dB)'],
  mid: ['미드', 'Mid'],
  side: ['사이드', 'Side'],

  genre: ['장르', 'Genre'],
  targetLoudness: ['목표 음량 (LUFS)', 'Target loudness (LUFS)'],
  'loudness.-14': [
    '스트리밍 서비스의 기준 음량입니다. 다이내믹이 가장 잘 살아납니다.',
    'The level of streaming services, with the most dynamics.',
  ],
  'loudness.-11': ['힘과 여유가 균형을 이루는 음량입니다.', 'A balance of power and room.'],
  'loudness.-8': [
    '클럽 음악이나 최신 가요처럼 크고 꽉 찬 소리입니다.',
    'Loud and dense, like club music and current pop.',
  ],
  'loudness.-7': [
    '차트 상위권 댄스곡만큼 큽니다. 곡에 따라 거칠어질 수 있고, 그 정도는 결과에서 알려 드립니다.',
    'As loud as dance hits in the charts. Some songs turn rough, and the result says how much.',
  ],
  quietReference: [
    '레퍼런스가 {{lufs}} LUFS로, 발매곡이라기에는 너무 작습니다. 여기에 맞추면 마스터도 아주 작아집니다. 맞는 파일인지 확인해 주세요.',
    'At {{lufs}} LUFS the reference is far quieter than released music, and a master that follows it is very quiet too. Check that it is the right file.',
  ],
  instrumentalNotQuieter: [
    'Inst.가 마스터보다 작지 않아, 보컬이 남아 있을 수 있습니다. 두 파일을 바꿔 올렸거나 같은 파일을 올리지 않았는지 확인해 주세요.',
    'The Inst. is no quieter than the master, so it may still hold the vocals. Check that the two files were not swapped, and are not the same.',
  ],

  cost: ['음량에 따른 음질', 'What the loudness cost'],
  'grade.CLEAN': ['깨끗함', 'Clean'],
  'grade.SLIGHT': ['미세한 변화', 'Slight'],
  'grade.NOTICEABLE': ['들리는 변화', 'Noticeable'],
  'grade.HEAVY': ['큰 변화', 'Heavy'],
  'cost.CLEAN': [
    '이 음량을 내느라 생긴 왜곡과 출렁임은 거의 들리지 않는 수준입니다.',
    'At this loudness, distortion and pumping are hard to hear.',
  ],
  'cost.SLIGHT': [
    '가장 큰 대목이 조금 눌렸습니다. 원본과 나란히 비교해야 알 수 있는 정도입니다.',
    'The loudest passage is a little squeezed, which shows only beside the original.',
  ],
  'cost.NOTICEABLE': [
    '주의 깊게 들으면 가장 큰 대목이 거칠어지거나 음량이 출렁이는 것이 들립니다.',
    'A careful listener will hear the loudest passage turn rough, or its level pump.',
  ],
  'cost.HEAVY': [
    '가장 큰 대목의 거친 소리나 음량의 출렁임이 누구에게나 들릴 정도입니다.',
    'Anyone can hear the loudest passage turn rough, or its level pump.',
  ],
  cleaner: ["{{lufs}} LUFS로 낮추면 '{{grade}}' 수준이 됩니다.", 'At {{lufs}} LUFS it would be rated "{{grade}}".'],
  distortion: ['들리는 한계 대비 왜곡', 'Distortion, against what is audible'],
  pumping: ['음량의 출렁임', 'Pumping'],
  costHint: [
    '가장 큰 30초에서 쟀고, 둘 다 낮을수록 깨끗합니다.',
    'Measured in the loudest 30 seconds. For both, lower is cleaner.',
  ],

  whatWasDone: ['이렇게 다듬었습니다', 'What was done'],
  louder: ['음량을 {{db}} dB 키워 {{lufs}} LUFS로 맞췄습니다.', 'Loudness went up {{db}} dB, to {{lufs}} LUFS.'],
  quieter: ['음량을 {{db}} dB 줄여 {{lufs}} LUFS로 맞췄습니다.', 'Loudness came down {{db}} dB, to {{lufs}} LUFS.'],
  sameLoudness: ['음량은 {{lufs}} LUFS로 거의 그대로 두었습니다.', 'Loudness stays about the same, at {{lufs}} LUFS.'],
  stoppedShort: [
    '목표인 {{target}} LUFS까지 올리면 소리가 찌그러지거나 답답해져서 {{lufs}} LUFS에서 멈췄습니다.',
    'Reaching {{target}} LUFS would have distorted or flattened the song, so it stops at {{lufs}} LUFS.',
  ],
  sameTone: ['톤은 거의 바꾸지 않았습니다.', 'The tone is almost unchanged.'],
  wider: ['스테레오 폭을 {{db}} dB 넓혔습니다.', 'The stereo image is {{db}} dB wider.'],
  narrower: ['스테레오 폭을 {{db}} dB 좁혔습니다.', 'The stereo image is {{db}} dB narrower.'],
  compressed: ['큰 부분을 최대 {{db}} dB 눌러 밀도를 높였습니다.', 'Loud passages were compressed by up to {{db}} dB.'],
  slowGain: [
    '가장 큰 대목은 미리 천천히 최대 {{db}} dB 낮췄습니다.',
    'The loudest passages were eased down first, by up to {{db}} dB.',
  ],
  clipped: ['짧은 피크를 최대 {{db}} dB 깎아 냈습니다.', 'Clipping took up to {{db}} dB off short peaks.'],
  instrumentalDone: ['Inst.에도 같은 EQ와 게인을 적용했습니다.', 'The Inst. was given the same EQ and gain.'],
  instrumentalMoved: [
    'Inst.의 시작을 {{ms}} ms 옮겨 원곡과 맞췄습니다.',
    'The Inst. was moved by {{ms}} ms to line up.',
  ],
  instrumentalLevelled: [
    'Inst.의 음량을 {{db}} dB 조정해 원곡 속 반주와 맞췄습니다.',
    'The Inst. was adjusted by {{db}} dB to match its level in the song.',
  ],
  limited: [
    '리미터로 피크를 최대 {{db}} dB 잡아, 트루 피크가 {{peak}} dBTP입니다.',
    'The limiter took up to {{db}} dB off the peaks, for a true peak of {{peak}} dBTP.',
  ],
  peak: ['트루 피크는 {{peak}} dBTP입니다.', 'The true peak is {{peak}} dBTP.'],
  notLimited: [
    '리미터를 거의 쓰지 않고도 트루 피크가 {{peak}} dBTP입니다.',
    'The true peak is {{peak}} dBTP with next to no limiting.',
  ],
  fixPeaks: [
    '순간적으로 튀는 피크가 큽니다. 드럼처럼 어택이 센 트랙을 믹스에서 먼저 눌러 주면 더 깨끗하게 커집니다.',
    'Short peaks stand far out. Taming drums and other sharp tracks in the mix lets it get louder more cleanly.',
  ],
  'warning.INCOMPLETE': [
    '원본이 잘렸거나 손상되어 일부를 읽지 못했습니다. 다시 내보낸 뒤 올려 주세요.',
    'Part of the original could not be read, as it is cut off or damaged. Export it again.',
  ],
  'warning.CLIPPED': [
    '원본에 클리핑이 있습니다. 마스터 페이더를 내려 여유를 두고 다시 내보내 보세요.',
    'The original is clipped. Lower the master fader and export it again with headroom.',
  ],
  'warning.DC_OFFSET': [
    '원본에 DC 오프셋이 있습니다. 원인이 되는 트랙에 하이패스 필터를 걸어 보세요.',
    'The original has a DC offset. Put a high-pass filter on the track that causes it.',
  ],
  'warning.OUT_OF_PHASE': [
    '좌우 채널의 위상이 어긋나 모노로 들으면 소리가 사라질 수 있습니다. 극성과 스테레오 효과를 확인하세요.',
    'The channels are out of phase, so sound may vanish in mono. Check polarity and stereo effects.',
  ],
  'warning.REPAIRED_SAMPLES': [
    '원본에 손상된 샘플이 있어 복구했습니다. 플러그인을 확인하고 다시 내보내는 편이 안전합니다.',
    'Broken samples in the original were repaired. It is safer to check your plug-ins and export again.',
  ],
  'warning.MONO': [
    '원본이 모노여서 스테레오 폭은 손대지 않았습니다.',
    'The original is mono, so its width was left alone.',
  ],
  'warning.DOWNMIXED': [
    '다채널 원본을 스테레오로 합쳐서 작업했습니다.',
    'The multichannel original was mixed down to stereo.',
  ],
  'warning.SEVERAL_TRACKS': [
    '파일에 오디오 트랙이 여러 개 있어, 소리가 있는 첫 트랙만 사용했습니다.',
    'The file has several audio tracks. Only the first that has sound was used.',
  ],
  'warning.FORMAT_CHANGES': [
    '파일 중간에 샘플레이트나 채널 수가 바뀌어, 전체를 첫 부분의 포맷으로 읽었습니다. 한 파일로 다시 내보내 주세요.',
    'The file changes its sample rate or channels part way, and all of it was read as its start is. Export it again as one file.',
  ],
  'warning.BAND_LIMITED': [
    '고역이 잘린 파일이 있습니다. MP3 같은 손실 압축 파일이라면 WAV나 FLAC으로 올려 보세요.',
    'A file has its top end cut off. If it is lossy, such as MP3, try WAV or FLAC.',
  ],
});
