import type { NumberParameter } from '../../../audio/core/effects/parameters';
import { formatNumber, formatSigned } from '../../i18n/format';

export function formatParameter({ unit, step, min, max }: NumberParameter, value: number): string {
  switch (unit) {
    case 'Hz':
      return value < 1000 ? `${formatNumber(value, 0)} Hz` : `${formatNumber(value / 1000, 2)} kHz`;
    case 'dB':
      return `${min === -max ? formatSigned(value) : formatNumber(value)} dB`;
    case 'ms':
    case 's':
      return `${formatNumber(value, step < 1 ? 1 : 0)} ${unit}`;
    case 'ratio':
      return `${formatNumber(value)}:1`;
    case 'share':
      return `${Math.round(100 * value)}%`;
    case 'percent':
      return `${Math.round(value)}%`;
    case 'none':
      return formatNumber(value, 2);
  }
}
