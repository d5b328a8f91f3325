import { gainToDb } from '../../core/decibels.js';
import type { EqBand } from '../../core/effects/parameters.js';
import { Conversion, notch } from '../../core/presets/conversion.js';
import type { Reason } from '../../core/presets/import-report.js';
import { anyValueOf, findUnused, type Harmless } from './unused.js';
import { childOf, type Element } from '../../core/xml.js';

const EQ_MODES: (EqBand['type'] | 'notch')[] = [
  'highpass',
  'highpass',
  'lowshelf',
  'peaking',
  'notch',
  'highshelf',
  'lowpass',
  'lowpass',
];
const STEEP_MODES = [0, 7];
const GLUE = {
  ratios: [2, 4, 10],
  attacksMs: [0.01, 0.1, 0.3, 1, 3, 10, 30],
  releasesMs: [100, 200, 400, 600, 800, 1200],
};
const GLUE_AUTO_RELEASE_MS = 300;
/** Our saturation's drive of 100 is this much gain. */
const FULL_DRIVE_DB = 30;
const SYNCED_SIXTEENTHS = [1, 2, 3, 4, 5, 6, 8, 16];
const SIXTEENTH_AT_120_MS = 125;
/** Parts of a rack that make no sound of their own. */
const PLUMBING = ['MixerPreset', 'ReturnBranchPresets', 'MixerDevice'];

const manual = (device: Element | undefined, ...path: string[]): string | undefined =>
  childOf(device, ...path, 'Manual')?.attributes.Value;

type Knobs = Record<string, string | undefined>;

const knobsOf = (device: Element): Knobs =>
  Object.fromEntries(
    device.children.flatMap((child) => (manual(child) === undefined ? [] : [[child.tag, manual(child)]])),
  );

const HARMLESS: Harmless = {
  // These only shape a feature that has a switch or an amount of its own.
  ...anyValueOf(
    'BassMonoFrequency',
    'ColorOn',
    'ColorFrequency',
    'ColorWidth',
    'Filter_Frequency',
    'Filter_Bandwidth',
    'Modulation_Frequency',
  ),
  // A delay keeps the times of all its modes and both its sides.
  ...anyValueOf(
    ...[
      'SmoothingMode',
      'SyncR',
      'TimeL',
      'TimeR',
      'SimpleDelayTimeL',
      'SimpleDelayTimeR',
      'PingPongDelayTimeL',
      'PingPongDelayTimeR',
      'SyncedSixteenthL',
      'SyncedSixteenthR',
    ].map((name) => `DelayLine_${name}`),
  ),
  ChannelMode: [1],
  LinkChannels: [true],
  MidSideBalance: [1],
  Range: [70],
  StereoWidth: 'any',
};

function convert(to: Conversion, device: Element, knobs: Knobs): void {
  const { tag } = device;
  const value = (name: string, otherwise = NaN): number => Number(knobs[name] ?? otherwise);
  const isOn = (name: string): boolean => knobs[name] === 'true';
  const add: Conversion['add'] = (source, type, settings, details) =>
    to.add(source, type, settings, { ...details, enabled: knobs.On !== 'false' });
  const blended = value('DryWet', 1) < 1 && ({ code: 'ignored', setting: 'DryWet' } as const);
  switch (tag) {
    case 'Eq8':
      return eqEight(to, device, knobs);
    case 'Compressor2': {
      const threshold = gainToDb(value('Threshold'));
      // Its highest ratio is infinity, written as the largest float.
      const settings = {
        threshold,
        ratio: Math.min(value('Ratio'), 100),
        attack: value('Attack'),
        release: value('Release'),
        knee: value('Knee'),
        makeupGain: value('Gain', 0),
      };
      return add(tag, 'Compressor', settings, {
        reasons: [blended, isOn('GainCompensation') && { code: 'ignored', setting: 'GainCompensation' }],
      });
    }
    case 'GlueCompressor': {
      const release = GLUE.releasesMs[value('Release')];
      const settings = {
        threshold: value('Threshold'),
        ratio: GLUE.ratios[value('Ratio')],
        attack: GLUE.attacksMs[value('Attack')],
        release: release ?? GLUE_AUTO_RELEASE_MS,
        makeupGain: value('Makeup', 0),
      };
      return add(tag, 'Compressor', settings, {
        reasons: [{ code: 'ownKnee' }, !release && { code: 'autoRelease' }, blended],
      });
    }
    case 'Limiter': {
      const settings = {
        threshold: value('Ceiling') - value('Gain', 0),
        ceiling: value('Ceiling'),
        release: value('Release'),
      };
      return add(tag, 'Limiter', settings, { reasons: [isOn('AutoRelease') && { code: 'autoRelease' }] });
    }
    case 'Delay': {
      const isSynced = isOn('DelayLine_SyncL');
      const time = isSynced
        ? SIXTEENTH_AT_120_MS * SYNCED_SIXTEENTHS[value('DelayLine_SyncedSixteenthL')]
        : 1000 * value('DelayLine_TimeL');
      const reasons: (Reason | false)[] = [
        isSynced && { code: 'tempoSynced' },
        !isOn('DelayLine_Link') && { code: 'leftChannel' },
        ...['Filter_On', 'DelayLine_PingPong'].map(
          (setting): Reason | false => isOn(setting) && { code: 'ignored', setting },
        ),
      ];
      return add(tag, 'Delay', { time, feedback: value('Feedback'), mix: value('DryWet') }, { reasons });
    }
    case 'Reverb':
      return add(
        tag,
        'Reverb',
        { decay: value('DecayTime') / 1000, mix: value('MixDirect', value('DryWet')) },
        { reasons: [{ code: 'ownAlgorithm' }] },
      );
    case 'Saturator':
      return add(
        tag,
        'Saturation',
        { drive: (100 * value('PreDrive')) / FULL_DRIVE_DB, mix: value('DryWet', 1) },
        { reasons: [{ code: 'ownAlgorithm' }] },
      );
    case 'StereoGain': {
      const settings = {
        width: isOn('Mono') ? 0 : value('StereoWidth', 1),
        monoBass: isOn('BassMono'),
      };
      const reasons = [value('Gain', 1) !== 1 && 'Gain', settings.monoBass && 'BassMonoFrequency'].map(
        (setting): Reason | false => !!setting && { code: 'ignored', setting },
      );
      return add('Utility', 'StereoWidth', settings, { reasons });
    }
    default:
      return to.skip(tag);
  }
}

function eqEight(to: Conversion, device: Element, knobs: Knobs): void {
  const scale = Number(knobs.Scale ?? 1);
  const reasons: (Reason | false)[] = [
    Number(childOf(device, 'Mode')?.attributes.Value ?? 0) !== 0 && { code: 'leftChannel' },
  ];
  const bands: EqBand[] = [];
  for (let index = 0; index < 8; index++) {
    const band = childOf(device, `Bands.${index}`, 'ParameterA');
    if (manual(band, 'IsOn') !== 'true') continue;
    const [mode, freq, gain, q] = ['Mode', 'Freq', 'Gain', 'Q'].map((name) => Number(manual(band, name)));
    const type = EQ_MODES[mode];
    if (type) bands.push(type === 'notch' ? notch(freq, q) : { type, freq, gain: gain * scale, q });
    if (!type || type === 'notch' || STEEP_MODES.includes(mode))
      reasons.push({ code: type ? 'bandShape' : 'bandDropped', band: index + 1 });
  }
  to.addEq('EQ Eight', bands, Number(knobs.GlobalGain ?? 0), {
    enabled: knobs.On !== 'false',
    reasons,
  });
}

/** The devices in playing order. Of a rack's parallel branches only the first is followed, and the rest are named. */
function walk(to: Conversion, element: Element, holdsDevices: boolean): void {
  const isBranches = ['BranchPresets', 'Branches'].includes(element.tag);
  element.children.forEach((child, index) => {
    if (PLUMBING.includes(child.tag)) return;
    if (isBranches && index > 0)
      return to.skip(childOf(child, 'Name')?.attributes.Value || `${child.tag} ${index + 1}`, 'parallelBranch');
    const isRack = /GroupDevice(Preset)?$/.test(child.tag);
    if (holdsDevices && !isRack)
      to.nameUnused(findUnused(knobsOf(child), HARMLESS, (knobs) => convert(to, child, knobs)));
    else walk(to, child, child.tag === 'Device' || child.tag === 'Devices');
  });
}

export function fromAbleton(root: Element): Conversion | undefined {
  if (root.tag !== 'Ableton') return undefined;
  const conversion = new Conversion('Ableton Live');
  walk(conversion, root, true);
  return conversion;
}
