import type { ReactNode } from 'react';
import { COVER_CONTROLS, type CoverControls } from '../../../audio/core/cover/plan';
import { ALL_KEYS, keyName } from '../../../audio/core/music/key';
import { SelectField } from '../../controls/fields/choices';
import { SliderRow } from '../../controls/fields/slider-row';
import { Toggle } from '../../controls/fields/toggles';
import { formatPercent } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { keyLabel } from './describe';
import { texts } from './texts';

export type TuningChoices = Pick<CoverControls, 'tuning' | 'isHard' | 'scale'>;

export const formatStrength = (share: number): string => (share ? formatPercent(share) : texts.t('off'));

interface TuningFieldsProps {
  value: TuningChoices;
  onChange: (change: Partial<TuningChoices>) => void;
  /** Offers `auto`, under this name. */
  autoLabel?: string;
}

export function TuningFields({ value, onChange, autoLabel }: TuningFieldsProps): ReactNode {
  const t = useTexts(texts);
  const scales = [
    ...(autoLabel ? [{ value: 'auto', label: autoLabel }] : []),
    { value: 'chromatic', label: t('chromatic') },
    ...ALL_KEYS.map((key) => ({ value: keyName(key), label: keyLabel(key) })),
  ];
  return (
    <>
      <SliderRow
        label={t('tuning')}
        range={COVER_CONTROLS.tuning}
        value={value.tuning}
        format={formatStrength}
        onChange={(tuning) => onChange({ tuning })}
      />
      <Toggle
        label={t('isHard')}
        isOn={value.isHard}
        onChange={(isHard) => onChange(isHard ? { isHard, tuning: 1 } : { isHard })}
      />
      <SelectField label={t('scale')} options={scales} value={value.scale} onChange={(scale) => onChange({ scale })} />
    </>
  );
}
