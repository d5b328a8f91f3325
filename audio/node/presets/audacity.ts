import { AudioError } from '../../core/audio-error.js';
import { Conversion } from '../../core/presets/conversion.js';
import type { CurvePoint } from '../../core/presets/fit-curve.js';
import { bandsOfCurve } from './drawn-curve.js';
import type { Element } from '../../core/xml.js';

const MOST_CURVES = 200;

/** Audacity writes numbers in the user's locale. */
const number = (text: string | undefined): number => parseFloat(text?.replace(',', '.') ?? '');

function fromCurve(name: string, drawn: CurvePoint[]): Conversion {
  const conversion = new Conversion('Audacity');
  conversion.name = name;
  const { bands, reasons } = bandsOfCurve(drawn);
  conversion.addEq(name || 'Filter Curve', bands, 0, { reasons });
  return conversion;
}

export function fromAudacityXml(root: Element, choice?: string): Conversion | undefined {
  if (root.tag !== 'equalizationeffect') return undefined;
  const curves = root.children
    .filter(({ tag, children }) => tag === 'curve' && children.length)
    .slice(0, MOST_CURVES)
    .map(({ attributes, children }, index) => ({ name: attributes.name?.normalize() || `${index + 1}`, children }));
  const choices = curves.map(({ name }) => name);
  const curve = choice === undefined ? curves[0] : curves.find(({ name }) => name === choice.normalize());
  if (!curve && choice !== undefined) {
    throw new AudioError('PRESET_NO_SUCH_CHOICE', `no curve is named ${choice}; it holds: ${choices.join(', ')}`);
  }
  const points = curve?.children.map(({ attributes: { f, d } }) => ({ hz: number(f), db: number(d) })) ?? [];
  return Object.assign(fromCurve(curve?.name ?? '', points), { choices: choices.length > 1 ? choices : [] });
}

export function fromAudacityText(text: string): Conversion | undefined {
  if (!/^\s*(FilterCurve|GraphicEq)\s*:\s*[a-z]\w* ?=/i.test(text)) return undefined;
  const values = new Map(
    [...text.matchAll(/\b([fv]\d{1,4}) ?= ?"([^"]{0,40})"/g)].map(([, key, value]) => [key, value]),
  );
  const frequencies = [...values.keys()].filter((key) => key.startsWith('f'));
  return fromCurve(
    '',
    frequencies.map((key) => ({ hz: number(values.get(key)), db: number(values.get(`v${key.slice(1)}`)) })),
  );
}
