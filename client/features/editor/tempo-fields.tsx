import type { ReactNode } from 'react';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document';
import { BPM_RANGE, MUSIC_KEYS, TIME_SIGNATURES } from '../../../audio/core/mixer/project-options';
import { useTexts } from '../../i18n/texts';
import { keyName, texts } from '../projects/texts';
import { NumberInput } from './commit-input';
import { changeDetails } from './edits/tracks';
import { useDerived, useSession } from './state/session';

export function TempoFields(): ReactNode {
  const t = useTexts(texts);
  const { store, isReadOnly } = useSession();
  const { bpm, musicKey, timeSignature } = useDerived(({ bpm, musicKey, timeSignature }) => ({
    bpm,
    musicKey,
    timeSignature,
  }));
  const set = (fields: Partial<ProjectDocument>): void => void store.edit(changeDetails(fields));
  return (
    <fieldset className="tempo-fields" disabled={isReadOnly}>
      <label>
        <NumberInput {...BPM_RANGE} value={String(+bpm.toFixed(3))} onCommit={(next) => set({ bpm: next })} />
        {t('bpm')}
      </label>
      <select
        className="quiet-input"
        aria-label={t('key')}
        value={musicKey}
        onChange={({ target }) => set({ musicKey: target.value })}
      >
        {MUSIC_KEYS.map((key) => (
          <option key={key} value={key}>
            {keyName(key)}
          </option>
        ))}
      </select>
      <select
        className="quiet-input"
        aria-label={t('timeSignature')}
        value={timeSignature}
        onChange={({ target }) => set({ timeSignature: target.value })}
      >
        {TIME_SIGNATURES.map((signature) => (
          <option key={signature}>{signature}</option>
        ))}
      </select>
    </fieldset>
  );
}
