import { Button, chakra, CloseButton, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { withoutExtension } from '../../../audio/core/file-names';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { failedAt } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Panel } from '../../controls/page';
import { TextField } from '../../controls/fields/text-field';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { UploadSlot } from '../upload/upload-slot';
import { useUpload } from '../upload/use-upload';
import { texts } from './texts';

const CREATE_MIX = graphql(`
  mutation CreateUploadedMix($input: CreateMixInput!) {
    createMix(input: $input) {
      id
    }
  }
`);

/** The draft of the preset that the next mix starts with, which a preset's page sets. */
export const NEW_MIX_PRESET = 'newMix.preset';

export function NewMixForm({ onCreated }: { onCreated: () => void }): ReactNode {
  const t = useTexts(texts);
  const song = useUpload('newMix.song', { takesAnySound: true });
  const [typedTitle, setTypedTitle] = useDraft<string | undefined>('newMix.title', undefined);
  const [preset, setPreset] = useDraft<{ name: string; fxChain: ChainItem[] } | undefined>(NEW_MIX_PRESET, undefined);
  const title = typedTitle ?? withoutExtension((song.audio ?? song.sending)?.name ?? '');
  const isReady = song.audio !== undefined && title.trim() !== '';
  const [create, isCreating] = useAction(async () => {
    await apollo
      .mutate({
        mutation: CREATE_MIX,
        variables: { input: { title, audioId: song.audio!.id, fxChain: preset?.fxChain } },
      })
      .catch(failedAt(t('uploadFailed')));
    toaster.success({ title: t('uploaded') });
    song.reset();
    setTypedTitle(undefined);
    setPreset(undefined);
    onCreated();
  });
  return (
    <Panel title={t('newMix')}>
      <chakra.form
        display="grid"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 20rem' }}
        gap={{ base: '4', md: '6' }}
        onSubmit={(event) => {
          event.preventDefault();
          create();
        }}
      >
        <UploadSlot label={t('audioFile')} upload={song} />
        <Stack gap="3">
          <TextField
            label={t('mixTitle')}
            maxLength={200}
            value={title}
            onChange={({ target }) => setTypedTitle(target.value)}
          />
          {preset && (
            <HStack justify="space-between" fontSize="sm" color="accent.fg">
              <Text truncate>{t('startsWithPreset', { name: preset.name })}</Text>
              <CloseButton
                size="xs"
                colorPalette="gray"
                aria-label={t('withoutPreset')}
                onClick={() => setPreset(undefined)}
              />
            </HStack>
          )}
          <Button type="submit" disabled={!isReady} loading={isCreating}>
            {t('upload')}
          </Button>
          {!isReady && !song.sending && (
            <Text fontSize="sm" color="fg.subtle" textAlign="center">
              {t('needBoth')}
            </Text>
          )}
        </Stack>
      </chakra.form>
    </Panel>
  );
}
