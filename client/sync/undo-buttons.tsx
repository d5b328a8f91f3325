import { useReactiveVar } from '@apollo/client/react';
import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToolButton } from '../controls/tool-button';
import { useTexts } from '../i18n/texts';
import type { DocumentStore } from './document-store';
import { texts } from './texts';

export function UndoButtons<Document extends object>({ store }: { store: DocumentStore<Document> }): ReactNode {
  const t = useTexts(texts);
  return (
    <>
      <ToolButton
        icon={Undo2}
        label={t('undo')}
        disabled={!useReactiveVar(store.canUndo)}
        onClick={() => store.undo()}
      />
      <ToolButton
        icon={Redo2}
        label={t('redo')}
        disabled={!useReactiveVar(store.canRedo)}
        onClick={() => store.redo()}
      />
    </>
  );
}
