// The choices that the Mixing Chain's form, its revision and the editor's automatic mix share.
import type { ReactNode } from 'react';
import type { GenreChoice } from '../../../audio/core/automix/genres';
import { BALANCE_CHOICES, type BalanceChoice } from '../../../audio/core/automix/session/choices';
import { SegmentsField, SelectField } from '../../controls/fields/choices';
import { formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { GenreField } from './genre-field';
import { texts } from './texts';

export interface SessionChoices {
  genre: GenreChoice;
  balance: BalanceChoice;
  /** Null is the reference's loudness, or else the genre's. */
  targetLufs: number | null;
}

export const SESSION_DEFAULTS: SessionChoices = { genre: 'auto', balance: 'auto', targetLufs: null };

const LOUDNESS_LUFS = [-16, -14, -13, -12, -11, -10, -9, -8, -7];
const AUTOMATIC = 0;

interface SessionFieldsProps {
  choices: SessionChoices;
  onChange: (change: Partial<SessionChoices>) => void;
  hasReference?: boolean;
}

export function SessionFields({ choices, onChange, hasReference }: SessionFieldsProps): ReactNode {
  const t = useTexts(texts);
  const { genre, balance, targetLufs } = choices;
  // A result that a program made may have any loudness.
  const levels = [...new Set([...LOUDNESS_LUFS, targetLufs ?? -14])].sort((a, b) => a - b);
  return (
    <>
      <GenreField value={genre} onChange={(genre) => onChange({ genre })} />
      <SegmentsField
        label={t('balance')}
        options={BALANCE_CHOICES.map((value) => ({ value, label: t(`balance.${value}`) }))}
        hint={t(`balanceHint.${balance}`)}
        value={balance}
        onChange={(balance) => onChange({ balance })}
      />
      <SelectField
        label={t('loudness')}
        options={[
          { value: AUTOMATIC, label: t(hasReference ? 'loudnessOfReference' : 'loudnessOfGenre') },
          ...levels.map((value) => ({ value, label: `${formatNumber(value, value % 1 ? 1 : 0)} LUFS` })),
        ]}
        value={targetLufs ?? AUTOMATIC}
        onChange={(value) => onChange({ targetLufs: value === AUTOMATIC ? null : value })}
      />
    </>
  );
}
