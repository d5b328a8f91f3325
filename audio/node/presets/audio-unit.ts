import type { EqBand } from '../../core/effects/parameters.js';
import { Conversion, notch, qOfOctaves } from '../../core/presets/conversion.js';
import type { Reason } from '../../core/presets/import-report.js';
import { damaged, nothingToConvert } from './refusals.js';

const SOURCE_APP = 'Apple Audio Unit';
const MOST_BANDS = 64;

type Parameters = (id: number, otherwise?: number) => number;

/** By AUNBandEQ's filter type. Its plain pass filters and shelves have no width of their own. */
const BAND_TYPES: ({ type: EqBand['type']; isPlain?: true } | undefined)[] = [
  { type: 'peaking' },
  { type: 'lowpass', isPlain: true },
  { type: 'highpass', isPlain: true },
  { type: 'lowpass' },
  { type: 'highpass' },
  undefined,
  undefined,
  { type: 'lowshelf', isPlain: true },
  { type: 'highshelf', isPlain: true },
  { type: 'lowshelf' },
  { type: 'highshelf' },
];
const NOTCH = 6;

function fourCharacters(code: unknown): string {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(Number(code) >>> 0);
  return bytes.toString('latin1').replace(/[^ -~]/g, '?');
}

/** Big-endian blocks of scope, element and count, then that many ids and floats. Only the global block is wanted. */
function readParameters(data: unknown): Parameters {
  if (!(data instanceof Uint8Array)) throw damaged('Audio Unit');
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const values = new Map<number, number>();
  for (let at = 0; at + 12 <= data.length;) {
    const isGlobal = view.getUint32(at) === 0 && view.getUint32(at + 4) === 0;
    const end = at + 12 + 8 * view.getUint32(at + 8);
    if (end > data.length) throw damaged('Audio Unit');
    for (at += 12; at < end; at += 8) if (isGlobal) values.set(view.getUint32(at), view.getFloat32(at + 4));
  }
  return (id, otherwise = NaN) => values.get(id) ?? otherwise;
}

function bandEq(to: Conversion, value: Parameters): void {
  const bands: EqBand[] = [];
  const reasons: Reason[] = [];
  for (let band = 0; band < MOST_BANDS; band++) {
    const [kind, freq, octaves] = [value(2000 + band, 0), value(3000 + band), value(5000 + band)];
    if (value(1000 + band, 0) || !freq) continue;
    const shape = BAND_TYPES[kind];
    const q = shape?.isPlain || !octaves ? Math.SQRT1_2 : qOfOctaves(octaves);
    if (shape) bands.push({ type: shape.type, freq, gain: value(4000 + band, 0), q });
    else if (kind === NOTCH) bands.push(notch(freq, q));
    if (!shape) reasons.push({ code: kind === NOTCH ? 'bandShape' : 'bandDropped', band: band + 1 });
  }
  to.addEq('AUNBandEQ', bands, value(0, 0), { reasons });
}

function dynamics(to: Conversion, value: Parameters): void {
  const settings = {
    threshold: value(0),
    ratio: -value(0) / Math.max(value(1), 0.1),
    attack: 1000 * value(4),
    release: 1000 * value(5),
    makeupGain: value(6, 0),
  };
  to.add('AUDynamicsProcessor', 'Compressor', settings, { reasons: [{ code: 'ratioEstimated' }] });
}

function delay(to: Conversion, value: Parameters): void {
  const settings = { mix: value(0) / 100, time: 1000 * value(1), feedback: Math.abs(value(2)) / 100 };
  to.add('AUDelay', 'Delay', settings, { reasons: [{ code: 'ignored', setting: 'low-pass' }] });
}

function limiter(to: Conversion, value: Parameters): void {
  const settings = { threshold: -value(2, 0), ceiling: 0, release: 1000 * value(1) };
  to.add('AUPeakLimiter', 'Limiter', settings, { reasons: [{ code: 'ignored', setting: 'attack' }] });
}

const UNITS = new Map(Object.entries({ nbeq: bandEq, dcmp: dynamics, dely: delay, lmtr: limiter }));

export function fromAudioUnit(plist: unknown): Conversion | undefined {
  const { manufacturer, subtype, name, data } = (plist ?? {}) as Record<string, unknown>;
  if (typeof manufacturer !== 'number' || typeof subtype !== 'number') return undefined;
  const [maker, unit] = [manufacturer, subtype].map(fourCharacters);
  const convert = maker === 'appl' && UNITS.get(unit);
  if (!convert) throw nothingToConvert(SOURCE_APP, `${unit} (${maker})`);
  const conversion = new Conversion(SOURCE_APP);
  conversion.name = typeof name === 'string' ? name : '';
  convert(conversion, readParameters(data));
  return conversion;
}
