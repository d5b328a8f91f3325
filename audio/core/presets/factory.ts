import { createDynamicEqBand } from '../effects/dynamic-eq/definition.js';
import { createMultibandBand, type MultibandBand } from '../effects/multiband/definition.js';
import { type ChainItem, createChainItem, EFFECTS, type EffectSettings, type EqBand } from '../effects/parameters.js';
import type { ShareCategory } from './categories.js';
import { inEnglish, type PresetWording } from './factory-english.js';

export interface FactoryPreset extends PresetWording {
  /** Never changes, since likes and counts hang on it. */
  key: string;
  category: ShareCategory;
  english: PresetWording;
  fxChain: ChainItem[];
}

const low = (freq: number): EqBand => ({ type: 'highpass', freq, gain: 0, q: 0.71 });
const high = (freq: number): EqBand => ({ type: 'lowpass', freq, gain: 0, q: 0.71 });
const bell = (freq: number, gain: number, q = 1): EqBand => ({ type: 'peaking', freq, gain, q });
const bass = (freq: number, gain: number): EqBand => ({ type: 'lowshelf', freq, gain, q: 0.71 });
const air = (freq: number, gain: number): EqBand => ({ type: 'highshelf', freq, gain, q: 0.71 });

const eq = (...bands: EqBand[]): ChainItem => createChainItem('EQ', '', { bands });
const comp = (threshold: number, ratio: number, attack: number, release: number, makeupGain: number): ChainItem =>
  createChainItem('Compressor', '', { threshold, ratio, attack, release, makeupGain, knee: 6 });
const verb = (
  type: EffectSettings['Reverb']['type'],
  decay: number,
  mix: number,
  damping = 0.5,
  roomSize = 0.5,
): ChainItem => createChainItem('Reverb', '', { type, decay, mix, damping, roomSize });
const echo = (time: number, feedback: number, mix: number): ChainItem =>
  createChainItem('Delay', '', { time, feedback, mix });
const drive = (amount: number, tone: number, mix: number): ChainItem =>
  createChainItem('Saturation', '', { drive: amount, tone, mix });
const wide = (width: number): ChainItem => createChainItem('StereoWidth', '', { width, monoBass: true });
const limit = (threshold: number, release = 80): ChainItem =>
  createChainItem('Limiter', '', { threshold, ceiling: -1, release });
const maximize = (gain: number, clipping: number, release: number): ChainItem =>
  createChainItem('Maximizer', '', { gain, ceiling: -1, clipping, release });
const deEss = (freq: number, threshold: number, range: number): ChainItem =>
  createChainItem('DeEsser', '', { freq, threshold, range });
const ride = (reach: number): ChainItem => createChainItem('Leveller', '', { target: -22, reach });
const dePop = (freq: number): ChainItem => createChainItem('DePlosive', '', { freq });
const dips = (...bands: [freq: number, gain: number, q: number, threshold: number][]): ChainItem =>
  createChainItem('DynamicEQ', '', {
    bands: bands.map(([freq, gain, q, threshold]) => createDynamicEqBand({ freq, gain, q, threshold })),
  });
const split = (lowCrossover: number, ...bands: Partial<MultibandBand>[]): ChainItem =>
  createChainItem('MultibandCompressor', '', { lowCrossover, bands: bands.map(createMultibandBand) });

type Row = [key: string, name: string, description: string, tags: string, ...chain: ChainItem[]];

const ROWS: Record<ShareCategory, Row[]> = {
  vocals: [
    [
      'clean-lead',
      '깨끗한 메인 보컬',
      '탁한 저역을 덜고 음량만 고르게 잡는 기본 보컬 체인입니다.',
      '보컬 기본',
      eq(low(85), bell(300, -2), bell(3000, 1.5), air(10_000, 2)),
      comp(-22, 3, 6, 90, 4),
      verb('plate', 1.3, 0.1),
    ],
    [
      'home-take',
      '집에서 녹음한 보컬',
      '마이크를 치는 바람과 들쭉날쭉한 음량, 날카로운 치찰음을 차례로 잡습니다.',
      '보컬 기본',
      dePop(75),
      ride(9),
      eq(low(80), bell(300, -2), air(8000, 1.5)),
      deEss(5500, -12, 6),
      comp(-20, 2.5, 8, 90, 2),
    ],
    [
      'phone-take',
      '휴대폰으로 녹음한 보컬',
      '휴대폰 마이크의 답답한 울림과 쏘는 소리를 덜고, 음량을 고르게 합니다.',
      '보컬 기본',
      dePop(95),
      ride(12),
      eq(low(100), bell(500, -3), bass(220, 2)),
      dips([3200, -4, 1.5, -32]),
      deEss(5000, -12, 8),
      verb('room', 0.8, 0.1),
    ],
    [
      'cover-lead',
      'MR 위의 커버 보컬',
      '마스터링된 MR에 묻히지 않도록 소절마다 음량을 맞추고, 플레이트 리버브로 어우러지게 합니다.',
      '보컬 밝음',
      dePop(75),
      ride(9),
      eq(low(90), bell(300, -2), bell(3000, 2), air(10_000, 2.5)),
      comp(-22, 3, 6, 90, 4),
      deEss(6000, -12, 6),
      verb('plate', 1.7, 0.16),
    ],
    [
      'kpop-lead',
      '반짝이는 K-팝 보컬',
      '빽빽한 반주 위에서도 또렷하게 들리는 밝은 보컬입니다.',
      '보컬 케이팝 밝음',
      eq(low(110), bell(350, -3), bell(4000, 2.5), air(12_000, 4)),
      comp(-26, 4, 3, 60, 6),
      drive(20, 0.6, 0.3),
      echo(240, 0.2, 0.1),
      verb('plate', 1.5, 0.13, 0.3),
    ],
    [
      'ballad',
      '발라드 보컬',
      '숨소리와 셈여림을 살리고 깊은 홀의 잔향을 입힙니다.',
      '보컬 발라드',
      eq(low(75), bell(200, 1), air(11_000, 2.5)),
      comp(-22, 2.5, 12, 180, 3),
      verb('hall', 2.6, 0.22, 0.45, 0.7),
    ],
    [
      'rap',
      '바짝 붙는 랩',
      '잔향 없이 귀 바로 앞에서 들리도록 단단히 누릅니다.',
      '보컬 랩 힙합',
      eq(low(90), bell(450, -2.5), bell(2500, 3), air(9000, 2)),
      comp(-28, 6, 2, 50, 8),
      drive(25, 0.55, 0.35),
    ],
    [
      'backing',
      '넓은 코러스',
      '메인 보컬의 자리를 비워 두고 양옆으로 넓게 펼칩니다.',
      '보컬 코러스',
      eq(low(180), bell(2500, -2.5), air(10_000, 3)),
      comp(-28, 5, 4, 100, 6),
      verb('hall', 1.9, 0.26),
      wide(1.5),
    ],
    [
      'voice',
      '내레이션과 팟캐스트',
      '웅웅거림을 걷어 내고 말소리를 일정한 크기로 맞춥니다.',
      '목소리 팟캐스트',
      eq(low(80), bell(250, -2), bell(3500, 2.5, 0.8)),
      comp(-26, 3.5, 8, 150, 6),
    ],
    [
      'de-ess',
      '치찰음 줄이기',
      "목소리의 밝기는 그대로 두고, 튀는 'ㅅ, ㅊ' 소리만 낮춥니다.",
      '보컬 정리',
      deEss(5500, -12, 6),
    ],
    [
      'smooth-belt',
      '쏘지 않는 고음 보컬',
      '크게 지를 때만 귀를 찌르는 대역을 덜고, 치찰음을 잡은 뒤 공기감을 더합니다.',
      '보컬 발라드 고음',
      eq(low(85)),
      dips([280, -3, 1, -26], [3200, -5, 1.5, -30]),
      deEss(6000, -13, 8),
      eq(air(11_000, 2.5)),
    ],
  ],
  enhanced: [
    [
      'glue',
      '믹스 버스 글루',
      '느린 어택으로 살짝 눌러 믹스를 한 덩어리로 묶습니다.',
      '믹스버스 마스터링',
      comp(-16, 2, 30, 200, 1.5),
    ],
    [
      'air',
      '공기감 더하기',
      '가장 높은 대역을 열어 답답한 소리를 틔웁니다.',
      '고음 밝음',
      eq(bell(400, -1, 0.7), air(12_000, 3.5)),
    ],
    [
      'kick',
      '펀치 있는 킥',
      '몸통과 타격음을 세우고 상자 울림을 덜어 냅니다.',
      '드럼 킥',
      eq(low(28), bell(60, 3, 1.4), bell(350, -5, 1.2), bell(3500, 3.5)),
      comp(-18, 4, 25, 80, 2),
    ],
    [
      'snare',
      '또렷한 스네어',
      '두께와 크랙을 올리고 짧은 플레이트를 더합니다.',
      '드럼 스네어',
      eq(low(90), bell(200, 2.5, 1.4), bell(800, -2.5, 2), bell(5000, 3)),
      comp(-20, 4, 15, 90, 3),
      verb('plate', 0.9, 0.14),
    ],
    [
      'bass',
      '고른 베이스',
      '음마다 다른 크기를 맞추고 작은 스피커에서도 들리게 합니다.',
      '베이스',
      eq(low(30), bell(250, -2), bell(800, 2)),
      comp(-22, 4, 20, 140, 4),
      drive(30, 0.5, 0.3),
      wide(1),
    ],
    [
      'multiband-glue',
      '멀티밴드로 고르게',
      '저역, 중역, 고역을 따로 살짝 눌러 곡 내내 균형을 지킵니다.',
      '믹스버스 마스터링 압축',
      split(
        150,
        { threshold: -20, ratio: 2, attack: 30, release: 200, makeupGain: 1.5 },
        { threshold: -22, ratio: 1.5, attack: 20, makeupGain: 1.5 },
        { threshold: -32, ratio: 1.8, attack: 5, release: 80, makeupGain: 1.5 },
      ),
    ],
    [
      'steady-lows',
      '흔들리지 않는 저역',
      '킥과 베이스만 눌러, 음마다 달라지는 저음의 크기를 맞춥니다.',
      '베이스 마스터링 압축',
      split(120, { threshold: -22, ratio: 4, attack: 25, release: 150, makeupGain: 2.5 }, { ratio: 1 }, { ratio: 1 }),
    ],
    [
      'tame-the-chorus',
      '후렴만 정돈하기',
      '악기가 몰려 웅웅거리거나 쏘는 순간에만 그 대역을 덜어 냅니다.',
      '믹스버스 정리',
      dips([180, -3, 1.2, -22], [3000, -3, 1, -28]),
    ],
  ],
  tones: [
    [
      'warm',
      '따뜻하게',
      '날카로운 고역을 눕히고 낮은 중역을 채웁니다.',
      '따뜻함',
      eq(bass(180, 2), bell(3200, -1.5), air(9000, -2)),
    ],
    [
      'demud',
      '먹먹함 걷어 내기',
      '악기가 겹치며 쌓이는 250 Hz 부근을 정리합니다.',
      '정리',
      eq(low(30), bell(250, -3.5), bell(500, -1.5), air(6000, 1)),
    ],
    [
      'acoustic',
      '어쿠스틱 기타',
      '울림통의 붕붕거림을 줄이고 줄의 반짝임을 살립니다.',
      '기타 어쿠스틱',
      eq(low(80), bell(180, -3, 1.5), air(8000, 2.5)),
      comp(-22, 2.5, 20, 150, 2.5),
      verb('room', 1, 0.12),
    ],
    [
      'piano',
      '맑은 피아노',
      '보컬과 겹치는 중저역을 비우고 해머 소리를 드러냅니다.',
      '피아노 건반',
      eq(low(45), bell(320, -2.5, 0.8), bell(3000, 1.5), air(10_000, 1.5)),
      verb('hall', 1.8, 0.14),
    ],
    [
      'telephone',
      '전화기 목소리',
      '중역만 남겨 수화기 너머의 소리를 만듭니다.',
      '효과 보컬',
      eq(low(400), low(400), bell(1500, 5), high(3400), high(3400)),
      drive(45, 0.5, 0.7),
      wide(0),
    ],
  ],
  ambient: [
    [
      'small-room',
      '작은 방',
      '마른 녹음에 티 나지 않는 방의 공기를 더합니다.',
      '리버브 룸',
      verb('room', 0.5, 0.18, 0.5, 0.3),
    ],
    [
      'plate',
      '스튜디오 플레이트',
      '보컬과 스네어에 두루 쓰는 밝고 촘촘한 잔향입니다.',
      '리버브 플레이트',
      verb('plate', 1.8, 0.22, 0.35),
    ],
    [
      'hall',
      '콘서트홀',
      '현악기와 피아노를 객석에서 듣는 거리에 놓습니다.',
      '리버브 홀',
      eq(low(35)),
      verb('hall', 2.4, 0.3, 0.5, 0.8),
    ],
    [
      'cathedral',
      '대성당',
      '천천히 사라지는 어둡고 거대한 울림입니다.',
      '리버브 긴잔향',
      eq(low(90)),
      verb('hall', 6, 0.42, 0.7, 1),
    ],
    [
      'cloud',
      '구름 패드',
      '메아리를 긴 잔향에 녹여 어떤 소리든 패드로 만듭니다.',
      '패드 몽환',
      eq(low(150), high(9000)),
      echo(480, 0.55, 0.35),
      verb('hall', 9, 0.6, 0.5, 0.9),
      wide(1.4),
    ],
  ],
  modulated: [
    [
      'doubler',
      '더블러',
      '아주 짧은 딜레이와 방 울림으로 두 번 부른 듯한 두께를 냅니다.',
      '더블 보컬',
      echo(28, 0, 0.3),
      verb('room', 0.3, 0.15),
      wide(1.4),
    ],
    [
      'dotted',
      '점8분 딜레이',
      '120 BPM에서 박 사이를 채우는 메아리입니다. 템포에 맞춰 시간을 바꾸세요.',
      '딜레이 기타',
      eq(low(100)),
      echo(375, 0.4, 0.3),
    ],
    [
      'comb',
      '금속 공명',
      '짧은 피드백으로 금속관을 통과한 듯한 음색을 만듭니다.',
      '효과 로봇',
      eq(low(120)),
      echo(7, 0.7, 0.45),
    ],
    [
      'cascade',
      '겹치는 메아리',
      '길이가 다른 두 딜레이가 엇갈리며 리듬을 만듭니다.',
      '딜레이 신스',
      echo(250, 0.3, 0.25),
      echo(333, 0.35, 0.22),
      verb('plate', 1.6, 0.15),
    ],
    [
      'swirl',
      '넓게 번지는 신스',
      '짧은 메아리와 플레이트를 좌우 끝까지 넓힙니다.',
      '신스 스테레오',
      echo(18, 0.35, 0.3),
      verb('plate', 1.1, 0.3, 0.3),
      wide(1.8),
    ],
  ],
  pushed: [
    [
      'clear-maximizer',
      '맑은 맥시마이저',
      '피아노와 발라드처럼 섬세한 곡을 4 dB 키웁니다. 피크는 거의 깎지 않습니다.',
      '마스터링 음압',
      maximize(4, 0.35, 120),
    ],
    [
      'chart-maximizer',
      '차트 음압',
      '여유가 있는 믹스를 8 dB 키우고, 보컬은 출렁이지 않게 합니다.',
      '마스터링 음압',
      eq(low(25)),
      maximize(8, 0.7, 30),
    ],
    [
      'punch-maximizer',
      '펀치 맥시마이저',
      '킥과 스네어의 피크를 깎아, 타격감은 두고 10 dB 키웁니다.',
      '마스터링 음압 EDM',
      eq(low(28)),
      maximize(10, 1, 15),
    ],
    [
      'loud',
      '큰 마스터',
      '여유 있게 내보낸 믹스를 6 dB 끌어올립니다.',
      '마스터링 음압',
      eq(low(25)),
      comp(-14, 2, 30, 150, 1),
      limit(-7),
    ],
    [
      'drum-crush',
      '드럼 크러시',
      '세게 눌러 방 울림과 꼬리를 앞으로 끌어냅니다.',
      '드럼 압축',
      comp(-32, 10, 3, 60, 12),
      drive(35, 0.5, 0.5),
    ],
    [
      '808',
      '큰 808',
      '서브 베이스에 배음을 더해 휴대폰에서도 들리게 합니다.',
      '베이스 808 트랩',
      eq(low(24), bass(70, 2)),
      drive(55, 0.45, 0.6),
      wide(1),
      limit(-4, 150),
    ],
    [
      'club',
      '클럽 믹스',
      '저음과 고음을 올리고 폭을 넓혀 꽉 채웁니다.',
      'EDM 마스터링',
      eq(low(28), bass(90, 2), bell(400, -1.5), air(9000, 2)),
      comp(-16, 3, 20, 90, 2),
      wide(1.2),
      limit(-6, 50),
    ],
    [
      'rock-vocal',
      '밀어붙이는 록 보컬',
      '기타 벽을 뚫도록 강하게 누르고 살짝 찌그러뜨립니다.',
      '보컬 록',
      eq(low(120), bell(2200, 3)),
      comp(-30, 8, 1.5, 50, 10),
      drive(45, 0.55, 0.5),
      echo(110, 0.1, 0.14),
    ],
  ],
  amped: [
    [
      'clean-amp',
      '클린 앰프',
      '직접 녹음한 기타에 작은 앰프의 색과 울림을 입힙니다.',
      '기타 클린',
      eq(low(80), bell(2000, 2)),
      drive(25, 0.55, 0.8),
      eq(high(6500)),
      verb('room', 0.9, 0.15),
    ],
    [
      'crunch',
      '크런치',
      '세게 칠 때만 거칠어지는 리듬 기타 톤입니다.',
      '기타 블루스',
      eq(low(90), bell(800, 4, 0.7)),
      drive(60, 0.5, 1),
      eq(bell(2800, 2), high(5500), high(7000)),
    ],
    [
      'high-gain',
      '하이 게인',
      '저음을 조인 뒤 두 번 찌그러뜨리고 중역을 덜어 냅니다.',
      '기타 메탈',
      eq(low(130), bell(900, 5, 0.7)),
      drive(90, 0.55, 1),
      drive(50, 0.5, 1),
      eq(bell(110, 4), bell(550, -5), high(5000), high(6000)),
    ],
    [
      'bass-amp',
      '베이스 앰프',
      '깨끗한 저음은 남기고 중역에 으르렁거림을 더합니다.',
      '베이스 록',
      comp(-20, 4, 15, 120, 3),
      drive(55, 0.55, 0.5),
      eq(low(35), bell(900, 3), high(4500)),
    ],
    [
      'megaphone',
      '확성기',
      '좁고 거친 확성기 소리입니다.',
      '효과 보컬',
      eq(low(600), bell(1800, 7, 1.5), high(4000)),
      drive(75, 0.6, 1),
      echo(90, 0.15, 0.15),
      wide(0),
    ],
  ],
  vintage: [
    [
      'tape',
      '테이프',
      '피크를 둥글게 다듬고 저음을 살짝 부풀립니다.',
      '테이프 따뜻함',
      eq(low(25), bell(65, 1.5), air(14_000, -2)),
      drive(28, 0.45, 0.7),
    ],
    [
      'lofi',
      '로파이 비트',
      '양 끝 대역을 깎고 폭을 좁혀 낡은 샘플처럼 만듭니다.',
      '로파이',
      eq(low(60), bell(400, 2), high(6000)),
      drive(40, 0.35, 0.7),
      comp(-20, 3, 10, 200, 2),
      wide(0.7),
    ],
    [
      'slapback',
      '50년대 슬랩백',
      '한 번만 튕겨 돌아오는 로커빌리의 메아리입니다.',
      '딜레이 보컬',
      eq(low(100), high(9000)),
      drive(30, 0.45, 0.5),
      echo(115, 0.08, 0.32),
    ],
    [
      'am-radio',
      '옛날 라디오',
      '작은 모노 스피커로 듣는 AM 방송입니다.',
      '효과 라디오',
      eq(low(250), bell(1100, 3), high(4500)),
      comp(-26, 6, 5, 200, 6),
      drive(35, 0.5, 0.7),
      wide(0),
    ],
    [
      'soul',
      '60년대 소울',
      '진한 중역과 어두운 플레이트의 좁은 스테레오입니다.',
      '소울 리버브',
      eq(low(55), bell(1200, 2, 0.6), air(8000, -3)),
      drive(38, 0.45, 0.6),
      verb('plate', 1.7, 0.18, 0.75),
      wide(0.6),
    ],
  ],
};

/** Each ends in a limiter or the maximiser, which adds no gain unless the preset is about loudness, so that none can clip. */
export const FACTORY_PRESETS: FactoryPreset[] = Object.entries(ROWS).flatMap(([category, rows]) =>
  rows.map(([key, name, description, tagLine, ...chain]) => {
    const tags = tagLine.split(' ');
    const guarded = EFFECTS[chain.at(-1)!.type].reduction === 'limiting' ? chain : [...chain, limit(-1)];
    const fxChain = guarded.map((item, index) => ({ ...item, id: `effect-${index + 1}` }));
    return {
      key,
      category: category as ShareCategory,
      name,
      description,
      tags,
      english: inEnglish(key, tags),
      fxChain,
    };
  }),
);
