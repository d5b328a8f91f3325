import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { failedAt } from '../../api/errors';
import { DeleteButton } from '../../controls/confirm-button';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const DELETE_PRESET = graphql(`
  mutation DeleteOwnPreset($id: ID!) {
    deletePreset(id: $id)
  }
`);

export function DeletePresetButton({ preset: { id, name } }: { preset: { id: string; name: string } }): ReactNode {
  const t = useTexts(texts);
  const remove = (): Promise<unknown> =>
    apollo
      .mutate({
        mutation: DELETE_PRESET,
        variables: { id },
        update: (cache) => void cache.evict({ fieldName: 'myPresets' }),
      })
      .catch(failedAt(t('deleteFailed')));
  return (
    <DeleteButton
      size="xs"
      name={name}
      question={t('deleteQuestion')}
      consequence={t('deleteHint', { name })}
      onConfirm={remove}
    />
  );
}
