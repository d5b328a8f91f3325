import { defineTexts } from '../../i18n/texts';

export const findingTexts = defineTexts('findings', {
  'name.BOOMY': ['웅웅거리는 저음', 'Boomy'],
  'measure.BOOMY': [
    '{{range}} 대역이 보통보다 {{amount}}쯤 큽니다.',
    '{{range}} is about {{amount}} stronger than usual.',
  ],
  'advice.BOOMY': [
    '킥과 베이스를 조금 내리거나 {{at}} 부근을 EQ로 깎아 보세요. 기타와 건반에는 로우컷을 거세요.',
    'Turn the kick and bass down a little, or cut them around {{at}}. High-pass the guitars and keys.',
  ],
  'name.MUDDY': ['탁한 중저음', 'Muddy'],
  'measure.MUDDY': [
    '{{range}} 대역이 보통보다 {{amount}}쯤 큽니다.',
    '{{range}} is about {{amount}} stronger than usual.',
  ],
  'advice.MUDDY': [
    '피아노, 기타, 패드, 리버브가 {{at}} 부근에 겹쳐 있기 쉽습니다. 주인공이 아닌 악기부터 그 대역을 덜어 내세요.',
    'Piano, guitars, pads and reverb tend to pile up around {{at}}. Cut there, starting with whatever is not the lead.',
  ],
  'name.NASAL': ['코맹맹이 중음', 'Nasal'],
  'measure.NASAL': [
    '{{range}} 대역이 보통보다 {{amount}}쯤 큽니다.',
    '{{range}} is about {{amount}} stronger than usual.',
  ],
  'advice.NASAL': [
    '보컬과 리드 악기에서 {{at}} 부근을 넓게 깎아 보세요.',
    'Try a broad cut around {{at}} on the vocal and the lead instruments.',
  ],
  'name.HARSH': ['귀를 찌르는 중고음', 'Harsh'],
  'measure.HARSH': [
    '{{range}} 대역이 보통보다 {{amount}}쯤 큽니다.',
    '{{range}} is about {{amount}} stronger than usual.',
  ],
  'advice.HARSH': [
    '보컬, 일렉 기타, 심벌에서 {{at}} 부근을 깎거나 새추레이션을 줄여 보세요.',
    'Cut around {{at}} on the vocal, electric guitars and cymbals, or use less saturation.',
  ],
  'name.DULL': ['먹먹한 고음', 'Dull'],
  'measure.DULL': [
    '{{from}} 위쪽이 보통보다 {{amount}}쯤 작습니다.',
    'Everything over {{from}} is about {{amount}} weaker than usual.',
  ],
  'advice.DULL': [
    '보컬과 심벌의 고음을 하이 셸프로 올리고, 마스터 버스에 고음을 깎는 필터가 남아 있지 않은지 확인하세요.',
    'Lift the vocal and cymbals with a high shelf, and check that no low-pass filter was left on the master bus.',
  ],
  'name.BRITTLE': ['지나치게 밝은 고음', 'Too bright'],
  'measure.BRITTLE': [
    '{{from}} 위쪽이 보통보다 {{amount}}쯤 큽니다.',
    'Everything over {{from}} is about {{amount}} stronger than usual.',
  ],
  'advice.BRITTLE': [
    '하이햇과 심벌을 내리고, 여러 트랙에 겹쳐 건 하이 셸프나 익사이터를 줄여 보세요.',
    'Turn the hi-hats and cymbals down, and ease off high shelves or exciters that add up across tracks.',
  ],
  'name.THIN': ['빈약한 저음', 'Thin'],
  'measure.THIN': [
    '{{to}} 아래쪽이 보통보다 {{amount}}쯤 작습니다.',
    'Everything under {{to}} is about {{amount}} weaker than usual.',
  ],
  'advice.THIN': [
    '킥과 베이스를 올리고, 로우컷을 너무 높게 걸지 않았는지 확인하세요.',
    'Bring the kick and bass up, and check that no high-pass filter is set too high.',
  ],
  'name.RESONANCE': ['울리는 공진', 'Ringing resonance'],
  'measure.RESONANCE': [
    '{{exact}} 부근이 곡 내내 주변보다 {{amount}} 솟아 있습니다.',
    'All through the song, {{exact}} stands {{amount}} over what lies around it.',
  ],
  'advice.RESONANCE': [
    '트랙을 하나씩 솔로로 들으며 {{exact}}에서 울리는 것을 찾아, 좁은 EQ로 깎으세요.',
    'Solo the tracks to find the one that rings at {{exact}}, and give it a narrow cut there.',
  ],
  'name.SIBILANT': ['튀는 치찰음', 'Sibilant'],
  'measure.SIBILANT': [
    "{{range}}의 'ㅅ, ㅊ' 같은 소리가 보통보다 {{amount}}쯤 더 튑니다.",
    'Bursts like an "s", at {{range}}, stand out about {{amount}} more than usual.',
  ],
  'advice.SIBILANT': [
    '보컬에 디에서를 걸어 {{at}} 부근을 잡으세요. 보컬이 없는 곳이라면 하이햇과 심벌을 확인하세요.',
    'Put a de-esser on the vocal, around {{at}}. Where nobody sings, check the hi-hats and cymbals.',
  ],
  'name.LOPSIDED': ['한쪽으로 쏠린 소리', 'Lopsided'],
  'measure.LOPSIDED': [
    '{{side}}이 반대쪽보다 {{amount}} 큽니다.',
    'The {{side}} side is {{amount}} louder than the other.',
  ],
  'advice.LOPSIDED': [
    '마스터 버스의 팬이 가운데인지 확인하고, 보컬, 킥, 베이스를 가운데에 두세요.',
    "Check that the master bus's pan is centred, and keep the vocal, kick and bass in the middle.",
  ],
  'name.OUT_OF_PHASE': ['좌우 역상', 'Out of phase'],
  'measure.OUT_OF_PHASE': [
    '좌우가 서로 상쇄되어, 모노로 들으면 {{amount}} 작아집니다.',
    'The sides cancel, so the song is {{amount}} quieter in mono.',
  ],
  'advice.OUT_OF_PHASE': [
    '한쪽 채널의 위상(ø)이 뒤집히지 않았는지 확인하고, 스테레오 확장 효과를 줄이세요.',
    'Check that neither channel has its polarity (ø) flipped, and use less stereo widening.',
  ],
  'name.WIDE_BASS': ['퍼진 저음', 'Wide bass'],
  'measure.WIDE_BASS': [
    '{{to}} 아래가 좌우로 퍼져 있어, 모노로 들으면 {{amount}} 작아집니다.',
    'The bass under {{to}} differs between the sides, and is {{amount}} quieter in mono.',
  ],
  'advice.WIDE_BASS': [
    '베이스에 건 코러스, 리버브, 스테레오 확장에서 {{to}} 아래를 빼거나 모노로 모으세요.',
    'Keep chorus, reverb and widening off the bass under {{to}}, or make that range mono.',
  ],
  'name.HUM': ['전원 험', 'Mains hum'],
  'measure.HUM': [
    "{{at}} 전원에서 온 '웅' 소리가 음악보다 {{amount}} 작게 깔려 있습니다.",
    'A hum from {{at}} mains lies {{amount}} under the music.',
  ],
  'advice.HUM': [
    '마이크나 앰프로 녹음한 트랙의 조용한 부분을 들어 보세요. 찾으면 험 제거 필터를 걸거나, 접지를 확인하고 다시 녹음하세요.',
    'Listen to the quiet parts of tracks from a microphone or amplifier. Filter the one that hums, or check the grounding and record it again.',
  ],
  'name.CRUSHED': ['이미 눌린 믹스', 'Already crushed'],
  'measure.CRUSHED': [
    '가장 큰 대목에서 피크가 음량보다 {{amount}}밖에 높지 않습니다.',
    'In the loudest passage, the peaks stand only {{amount}} over the loudness.',
  ],
  'advice.CRUSHED': [
    '마스터 버스의 리미터와 클리퍼를 끄고 다시 내보내 주세요. 한번 눌린 소리는 마스터링으로 되살릴 수 없습니다.',
    'Export it again with no limiter or clipper on the master bus. Mastering cannot bring back what they took.',
  ],
  left: ['왼쪽', 'left'],
  right: ['오른쪽', 'right'],
  listenAt: ['{{time}}에서 들어 보세요.', 'Listen at {{time}}.'],

  'unchecked.MONO': ['모노 파일이라 좌우를 비교할 수 없습니다.', 'The file is mono, so there are no sides to compare.'],
  'unchecked.TOO_SHORT': ['판단하기에는 소리가 너무 짧습니다.', 'There is too little sound to judge.'],
  'unchecked.NO_CONTENT': [
    '그 대역에 판단할 만한 소리가 없습니다.',
    'That part of the spectrum holds too little to judge.',
  ],

  'verdict.found': [
    '살펴볼 점을 {{count}}가지 찾았습니다.',
    'Found {{count}} things to look at.',
    'Found 1 thing to look at.',
  ],
  'verdict.clear': ['{{count}}가지를 검사했고, 문제를 찾지 못했습니다.', '{{count}} checks found no fault.'],
  'verdict.partly': [
    '검사한 {{checked}}가지에서는 문제를 찾지 못했습니다. {{count}}가지는 검사하지 못했습니다.',
    'No fault in what could be checked ({{checked}}). {{count}} checks could not be made.',
    'No fault in what could be checked ({{checked}}). 1 check could not be made.',
  ],
  'verdict.none': ['이 파일은 검사할 수 없었습니다.', 'This file could not be checked.'],

  'repair.APPLIED': ['보정했습니다', 'Treated'],
  'repair.SKIPPED': ['보정을 껐습니다', 'Repair switched off'],
  'repair.MATCHED': ['레퍼런스의 톤을 따랐습니다', "Follows the reference's tone"],
  'repair.NONE': ['믹스에서만 고칠 수 있습니다', 'Only the mix can fix this'],

  'change.EQ.up': ['{{range}} 대역을 최대 {{amount}} 올렸습니다.', 'Lifted {{range}} by up to {{amount}}.'],
  'change.EQ.down': ['{{range}} 대역을 최대 {{amount}} 낮췄습니다.', 'Lowered {{range}} by up to {{amount}}.'],
  'change.NARROW_CUT': [
    '{{exact}} 부근만 좁게 {{amount}} 깎았습니다.',
    'Made a narrow cut of {{amount}} at {{exact}}.',
  ],
  'change.DYNAMIC_CUT': [
    '{{range}} 대역이 커지는 순간에만 최대 {{amount}} 더 낮췄습니다.',
    'Lowered {{range}} by up to {{amount}} more, only while it is loud.',
  ],
  'change.DE_ESS': [
    '치찰음이 튀는 순간에만 {{range}} 대역을 최대 {{amount}} 낮췄습니다.',
    'Lowered {{range}} by up to {{amount}}, only while an "s" stands out.',
  ],
  'change.BALANCE': [
    '좌우 균형을 {{side}}으로 {{amount}} 옮겼습니다.',
    'Moved the balance {{amount}} to the {{side}}.',
  ],
  'change.POLARITY': [
    '오른쪽 채널의 위상을 뒤집어 왼쪽과 맞췄습니다.',
    "Flipped the right channel's polarity to match the left.",
  ],
  'change.WIDTH.up': [
    '{{range}} 대역의 스테레오 폭을 최대 {{amount}} 넓혔습니다.',
    'Widened {{range}} by up to {{amount}}.',
  ],
  'change.WIDTH.down': [
    '{{range}} 대역의 스테레오 폭을 최대 {{amount}} 좁혔습니다.',
    'Narrowed {{range}} by up to {{amount}}.',
  ],
  'change.DENSITY': [
    '큰 대목을 천천히 최대 {{amount}} 낮춰 음량을 고르게 했습니다.',
    'Evened out the level by slowly turning loud passages down, by up to {{amount}}.',
  ],

  'character.warm': ['따뜻하게', 'Warm'],
  'character.balanced': ['균형 있게', 'Balanced'],
  'character.bright': ['밝게', 'Bright'],
});
