import type { CSSProperties, ReactNode } from 'react';
import { gainToDb } from '../../../audio/core/decibels';
import { MAX_VOLUME } from '../../../audio/core/mixer/arrangement';
import { formatPercent, formatSigned } from '../../i18n/format';
import type { Change } from './edits/tracks';
import { useSession } from './state/session';

export const formatVolumeDb = (volume: number): string => `${volume ? formatSigned(gainToDb(volume)) : '−∞'} dB`;
export const formatPan = (pan: number): string =>
  pan ? `${pan < 0 ? 'L' : 'R'}${Math.round(Math.abs(pan) * 100)}` : 'C';

export const VOLUME_FADER = {
  min: 0,
  max: MAX_VOLUME,
  rest: 1,
  format: (volume: number): string => `${formatPercent(volume)} · ${formatVolumeDb(volume)}`,
};

interface FaderProps {
  label: string;
  min: number;
  max: number;
  /** Where a double click puts it. */
  rest: number;
  value: number;
  format: (value: number) => string;
  change: (value: number) => Change;
  isVertical?: boolean;
  isDisabled?: boolean;
}

/** A drag, or a held key, is one step of undo. */
export function Fader({ label, min, max, rest, value, format, change, isVertical, isDisabled }: FaderProps): ReactNode {
  const { store, isReadOnly } = useSession();
  const [from, to] = [Math.min(0, value), Math.max(0, value)].map((edge) => `${(100 * (edge - min)) / (max - min)}%`);
  return (
    <input
      type="range"
      className={isVertical ? 'fader vertical' : 'fader'}
      aria-label={label}
      aria-valuetext={format(value)}
      title={`${label} ${format(value)}`}
      min={min}
      max={max}
      step={0.01}
      value={value}
      disabled={isReadOnly || isDisabled}
      style={{ '--from': from, '--to': to } as CSSProperties}
      onChange={({ target }) => store.drag(change(target.valueAsNumber))}
      onPointerUp={store.endGesture}
      onPointerCancel={store.endGesture}
      onTouchEnd={store.endGesture}
      onKeyUp={store.endGesture}
      onBlur={store.endGesture}
      onDoubleClick={() => store.edit(change(rest))}
    />
  );
}
