import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { ConfirmButton } from '../../controls/confirm-button';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';
import type { ListedPreset } from './use-presets';

const DELETE_PRESET = graphql(`
  mutation DeleteOwnPreset($id: ID!) {
    deletePreset(id: $id)
  }
`);

export function DeletePresetButton({ preset: { id, name } }: { preset: ListedPreset }): ReactNode {
  const t = useTexts(texts);
  const remove = (): Promise<unknown> =>
    apollo.mutate({
      mutation: DELETE_PRESET,
      variables: { id },
      update: (cache) => void cache.evict({ fieldName: 'myPresets' }),
    });
  return (
    <ConfirmButton
      size="xs"
      px="0"
      variant="ghost"
      color="fg.muted"
      aria-label={t('deletePreset', { name })}
      question={t('deleteQuestion')}
      consequence={t('deleteHint', { name })}
      confirmLabel={t('delete')}
      onConfirm={remove}
    >
      <Trash2 />
    </ConfirmButton>
  );
}
