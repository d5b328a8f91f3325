import { Button, HStack } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { apollo } from '../../api/apollo';
import { readError } from '../../api/read-error';
import { ConfirmButton } from '../../controls/confirm-button';
import { LineForm } from '../../controls/fields/form';
import { Modal } from '../../controls/modal';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import type { SongFactsFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { countsOf } from './song-facts';
import { texts } from './texts';

const RENAME_SONG = graphql(`
  mutation RenameSong($id: ID!, $title: String!) {
    renameSong(id: $id, title: $title) {
      ...SongFacts
    }
  }
`);

const DELETE_SONG = graphql(`
  mutation DeleteSong($id: ID!, $updatedAt: DateTimeISO!) {
    deleteSong(id: $id, updatedAt: $updatedAt)
  }
`);

export function SongActions({ song, onOutdated }: { song: SongFactsFragment; onOutdated: () => unknown }): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [isRenaming, setRenaming] = useState(false);
  const { id, title, updatedAt } = song;
  async function rename(text: string): Promise<void> {
    await apollo.mutate({ mutation: RENAME_SONG, variables: { id, title: text } });
    setRenaming(false);
  }
  async function remove(): Promise<void> {
    await apollo.mutate({ mutation: DELETE_SONG, variables: { id, updatedAt } }).catch((error: unknown) => {
      const { code } = readError(error);
      if (code === 'SONG_CHANGED') onOutdated();
      // Otherwise it is gone already: by another tab, or by a try whose answer was lost.
      if (code !== 'NOT_FOUND') throw error;
    });
    // A form may still hold one of its files.
    for (const fieldName of ['songs', 'audio']) apollo.cache.evict({ fieldName });
    toaster.success({ title: t('deleted') });
    await navigate('/library', { replace: true });
  }
  return (
    <HStack>
      <Button size="sm" variant="outline" colorPalette="gray" onClick={() => setRenaming(true)}>
        <Pencil />
        {t('rename')}
      </Button>
      <ConfirmButton
        question={t('deleteQuestion', { title })}
        consequence={t('deleteHint', { parts: countsOf(song).join(', ') })}
        confirmLabel={t('delete')}
        onConfirm={remove}
      >
        <Trash2 />
        {t('delete')}
      </ConfirmButton>
      <Modal isOpen={isRenaming} onClose={() => setRenaming(false)} title={t('rename')}>
        <LineForm
          draft={null}
          label={t('name')}
          hint={t('nameHint')}
          action={t('save')}
          defaultValue={title}
          onSend={rename}
        />
      </Modal>
    </HStack>
  );
}
