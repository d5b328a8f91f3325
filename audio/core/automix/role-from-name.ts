import type { Role } from './roles.js';

/** English words match whole; Korean ones also inside a compound, since names like 메인보컬 have no spaces. */
const words = (english: string, korean: string): RegExp => new RegExp(`(?<![a-z])(?:${english})s?(?![a-z])|${korean}`);

const VOCAL = 'vocal|vox|voc|voice|vo';

/** The first match wins, so "bass drum" is a kick, "synth bass" a bass and "lead guitar" a guitar. */
const PATTERNS: [Role, RegExp][] = [
  [
    'backing',
    words('mr|inst|instrumental|karaoke|(?:backing|back) ?track|accompaniment|no ?vocal', '반주|엠알|인스트'),
  ],
  ['kick', words('kick|kik|bd|bass ?drum|kick ?drum', '킥|베이스 ?드럼')],
  ['snare', words('snare|snr|sd|clap|rim|rimshot', '스네어|클랩|박수')],
  ['hihat', words('hi ?hat|hat|hh|cymbal|crash|ride', '하이 ?[햇헷]|심벌|크래[시쉬]')],
  [
    'percussion',
    words('perc|percussion|tom|shaker|tamb|tambourine|conga|bongo|cowbell', '퍼커션|타악|[셰쉐]이커|탬버린|장구|탐탐'),
  ],
  ['bass', words('bass|sub|808|bassline', '베이스')],
  ['drums', words('drum|kit|beat|break|breakbeat|overhead|oh', '드럼|비트|오버헤드')],
  // 기타 also means "the rest", which is how 기타 악기 is meant.
  ['other', words('other|misc', '기타 ?악기|나머지')],
  ['guitar', words('guitar|gtr|gt|[ea]g|[ea]gtr|ukulele', '기타|일렉|우쿨렐레')],
  ['keys', words('piano|pno|pf|key|keyboard|rhodes|wurli|ep|organ', '피아노|건반|키보드|오르간')],
  ['pad', words('pad|string|violin|viola|cello', '패드|스트링|현악|바이올린|첼로')],
  ['synth', words('synth|syn|synthesizer|arp|pluck|stab', '신스|신디|플럭')],
  ['other', words('brass|horn|sax|saxophone|trumpet|flute|bell', '브라스|색소폰|트럼펫|플루트')],
  [
    'backingVocal',
    words(
      `bgv|bv|bg ?(?:${VOCAL})|back ?(?:${VOCAL})|backing|background|harmony|harmonie|choir|double|dbl|ad ?lib`,
      '코러스|백 ?보컬|백킹|화음|더블|애드[리립]|합창|서브 ?보컬',
    ),
  ],
  // In English a "chorus vocal" is the lead in the chorus, and only a bare "chorus" means backing singers.
  ['leadVocal', words(`(?:lead|main)? ?(?:${VOCAL})|lv|rap|singer|acapella|acappella`, '보컬|목소리|랩')],
  ['backingVocal', words('chorus', '코러스')],
];

const EFFECT = words(
  'reverb|verb|rvb|rev|delay|dly|echo|fx|sfx|effect|return|room|amb|ambience|ambiance|sweep|riser',
  '리버브|딜레이|에코|효과|이펙트|앰비언스|잔향',
);

export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\.[a-z0-9]{2,5}$/i, '')
    .replace(/([a-z]{2})([A-Z])/g, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .toLowerCase();
}

/** The instrument that a name speaks of, whether or not the stem is an effect on it. */
export function instrumentFromName(name: string): Role | undefined {
  const plain = plainName(name);
  // A song's title often comes first ("Heart Beat - Vox"), so the last part that names anything decides.
  const parts = name
    .split(/\s[-–]\s/)
    .map(plainName)
    .reverse();
  return [...parts, plain].flatMap((part) => PATTERNS.find(([, pattern]) => pattern.test(part))?.[0] ?? [])[0];
}

export function roleFromName(name: string): Role | undefined {
  const plain = plainName(name);
  const instrument = instrumentFromName(name);
  const effectAt = plain.search(EFFECT);
  if (effectAt < 0) return instrument;
  // An "echo pad" is a pad, while "pad echo" and "reverb vox" are returns.
  const isNamedAfter = instrument && !instrumentFromName(plain.slice(0, effectAt));
  return isNamedAfter && !['leadVocal', 'backingVocal', 'snare'].includes(instrument) ? instrument : 'effect';
}

/** −1 or 1 where the name ends in a side, as in "Gtr L". */
export function sideFromName(name: string): number | undefined {
  const side = /(?:(?<![a-z])(l|left|r|right)|(왼쪽|좌|오른쪽|우))\)?\s*$/.exec(plainName(name))?.[0];
  return side ? (/^(l|왼|좌)/.test(side) ? -1 : 1) : undefined;
}
