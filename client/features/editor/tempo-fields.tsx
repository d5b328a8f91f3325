import { useReactiveVar } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { BPM_RANGE, MUSIC_KEYS, TIME_SIGNATURES } from '../../../audio/core/mixer/project-options';
import { useTexts } from '../../i18n/texts';
import { keyName, texts } from '../projects/texts';
import { CommitInput } from './commit-input';
import type { ProjectDocument } from './state/document';
import { useSession } from './state/session';

export function TempoFields(): ReactNode {
  const t = useTexts(texts);
  const { store, isReadOnly } = useSession();
  const { bpm, musicKey, timeSignature } = useReactiveVar(store.document);
  const set = (fields: Partial<ProjectDocument>): void => store.edit((document) => ({ ...document, ...fields }));
  const setBpm = (next: number): void => {
    if (Number.isInteger(next) && next >= BPM_RANGE.min && next <= BPM_RANGE.max) set({ bpm: next });
  };
  return (
    <fieldset className="tempo-fields" disabled={isReadOnly}>
      <label>
        <CommitInput type="number" {...BPM_RANGE} value={String(bpm)} onCommit={(text) => setBpm(Number(text))} />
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
