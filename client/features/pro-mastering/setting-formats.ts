import type { PRO_MASTERING_CONTROLS } from '../../../audio/core/mastering/pro';
import { formatNumber, formatSigned } from '../../i18n/format';
import { texts } from './texts';

export type ControlName = keyof typeof PRO_MASTERING_CONTROLS;

const formatGain = (gainDb: number): string => `${formatSigned(gainDb)} dB`;

export const CONTROL_FORMATS: Record<ControlName, (value: number) => string> = {
  lowDb: formatGain,
  midDb: formatGain,
  highDb: formatGain,
  thresholdDb: (levelDb) => `${formatNumber(levelDb, 0)} dB`,
  ratio: (ratio) => `${formatNumber(ratio)}:1`,
};

export const formatTarget = (targetLufs: number | null | undefined): string =>
  targetLufs == null ? texts.t('unchanged') : `${formatNumber(targetLufs, 0)} LUFS`;
