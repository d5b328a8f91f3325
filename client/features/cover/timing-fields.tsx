import { type ReactNode, useState } from 'react';
import { COVER_CONTROLS } from '../../../audio/core/cover/plan';
import { clamp } from '../../../audio/core/statistics';
import { SliderRow } from '../../controls/fields/slider-row';
import { TextField } from '../../controls/fields/text-field';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const NUDGE_MS = { min: -400, max: 400, step: 5 };
const toMs = (seconds: number): number => Math.round(1000 * seconds);

interface TimingFieldsProps {
  /** Where the take was placed. */
  offsetSeconds: number;
  timingSeconds: number;
  onChange: (timingSeconds: number) => void;
}

/** A slider for a late or early voice, and a field for a take that is in the wrong bar. */
export function TimingFields({ offsetSeconds, timingSeconds, onChange }: TimingFieldsProps): ReactNode {
  const t = useTexts(texts);
  const [typed, setTyped] = useState<string>();
  const [lastCentreMs, setCentreMs] = useState(0);
  // The slider works around wherever the field last put the take.
  const centreMs = Math.abs(toMs(timingSeconds) - lastCentreMs) > NUDGE_MS.max ? toMs(timingSeconds) : lastCentreMs;
  if (centreMs !== lastCentreMs) setCentreMs(centreMs);
  function type(text: string): void {
    setTyped(text);
    const seconds = text.trim() ? Number(text.normalize('NFKC').replace('−', '-').replace(',', '.')) : NaN;
    const { min, max } = COVER_CONTROLS.timingSeconds;
    if (Number.isFinite(seconds)) onChange(toMs(clamp(seconds - offsetSeconds, min, max)) / 1000);
  }
  return (
    <>
      <SliderRow
        label={t('timing')}
        range={NUDGE_MS}
        value={toMs(timingSeconds) - centreMs}
        format={(ms) => (ms ? t(ms < 0 ? 'earlier' : 'later', { ms: Math.abs(ms) }) : t('onTime'))}
        onChange={(ms) => onChange((centreMs + ms) / 1000)}
      />
      <TextField
        label={t('startsAt')}
        autoComplete="off"
        value={typed ?? (offsetSeconds + timingSeconds).toFixed(3)}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </>
  );
}
