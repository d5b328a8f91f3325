import type { EqBand } from '../../core/effects/parameters.js';
import { Conversion, notch, qOfOctaves } from '../../core/presets/conversion.js';
import type { Reason } from '../../core/presets/import-report.js';

const MOST_FILTERS = 256;
const TYPES: [RegExp, EqBand['type']][] = [
  [/^(pk|peq|modal)$/, 'peaking'],
  [/^ls[cq]?$/, 'lowshelf'],
  [/^hs[cq]?$/, 'highshelf'],
  [/^hpq?$/, 'highpass'],
  [/^lpq?$/, 'lowpass'],
];

interface Filter {
  kind: string;
  freq: number;
  gain: number;
  q: number;
}

/** REW writes decimals in the user's locale, and never groups thousands. */
const number = (word: string | undefined): number => parseFloat(word?.replace(',', '.').replace('−', '-') ?? '');

/** `Filter 1: ON PK Fc 71 Hz Gain -4.8 dB Q 0.66`, or with `BW oct 0.19`. */
function fromSentence(words: string[]): Filter | undefined {
  const on = words.indexOf('on');
  if (!words[0].startsWith('filter') || on < 0 || on > 2) return undefined;
  const after = (word: string, skip = 1): string | undefined =>
    words.includes(word) ? words[words.indexOf(word) + skip] : undefined;
  const q = after('q') ? number(after('q')) : after('oct') ? qOfOctaves(number(after('oct'))) : Math.SQRT1_2;
  return {
    kind: words[on + 1],
    freq: number(after('fc')) * (after('fc', 2) === 'khz' ? 1000 : 1),
    gain: number(after('gain') ?? '0'),
    q,
  };
}

/** `1 True Auto PK 125.5 -13.70 0.32`, under a heading that says whether the last is a Q or octaves. */
function fromRow(words: string[], heading: string[]): Filter | undefined {
  if (!/^\d+$/.test(words[0]) || words[1] !== 'true') return undefined;
  const cell = (name: string): string | undefined => words[heading.findIndex((title) => title.startsWith(name))];
  const q = cell('q') ? number(cell('q')) : cell('bw_oct') ? qOfOctaves(number(cell('bw_oct'))) : Math.SQRT1_2;
  return { kind: cell('type') ?? '', freq: number(cell('frequency')), gain: number(cell('gain') ?? '0'), q };
}

/** AutoEq's and REW's text, which Equalizer APO also reads. */
export function fromFilterList(text: string): Conversion | undefined {
  const lines = text
    .toLowerCase()
    .split(/[\r\n]+/)
    .map((line) => line.trim().replaceAll(':', ' ').split(/\s+/));
  const heading = lines.find((words) => words[0] === 'number' && words[1] === 'enabled');
  const preamps = lines.filter(([first]) => first === 'preamp');
  if (
    !heading &&
    !preamps.length &&
    !lines.some((words) => /^filter\d*$/.test(words[0]) && /^(on|off)$/.test(words[2] ?? ''))
  )
    return undefined;

  const filters = lines.flatMap((words) => fromSentence(words) ?? (heading && fromRow(words, heading)) ?? []);
  const bands: EqBand[] = [];
  const reasons: Reason[] = [];
  filters
    .filter(({ kind }) => kind !== 'none')
    .slice(0, MOST_FILTERS)
    .forEach(({ kind, ...band }, index) => {
      const type = TYPES.find(([pattern]) => pattern.test(kind))?.[1];
      if (type) return bands.push({ type, ...band });
      if (kind === 'no') bands.push(notch(band.freq, band.q));
      return reasons.push({ code: kind === 'no' ? 'bandShape' : 'bandDropped', band: index + 1 });
    });
  const conversion = new Conversion('AutoEq / REW');
  conversion.addEq(
    'Parametric EQ',
    bands,
    preamps.reduce((sum, words) => sum + number(words[1]), 0),
    { reasons },
  );
  return conversion;
}
