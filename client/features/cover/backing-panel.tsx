import { Button, CloseButton, Flex, HStack, IconButton, Link, Stack, Text } from '@chakra-ui/react';
import { Download, Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import { MOST_SEMITONES } from '../../../audio/core/effects/pitch-shift/definition';
import { transposeKey } from '../../../audio/core/music/key';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { saveFile, waitForEnd } from '../jobs/download-menu';
import { Transport } from '../player/transport';
import { texts as uploadTexts } from '../upload/texts';
import { UploadSlot } from '../upload/upload-slot';
import { keyLabel } from '../vocal/describe';
import { MusicFacts, useSongKey } from '../vocal/music-facts';
import type { ArrangementPlayer } from '../vocal/arrangement-player';
import { shiftLabel } from './shift-label';
import { texts } from './texts';
import type { CoverForm } from './use-cover-form';

const START_TRANSPOSE = graphql(`
  mutation StartTranspose($input: StartTransposeInput!) {
    startTranspose(input: $input) {
      id
    }
  }
`);

function KeyPicker({ form, audioId }: { form: CoverForm; audioId: string }): ReactNode {
  const t = useTexts(texts);
  const { semitones, outputFormat } = form;
  const key = useSongKey(audioId);
  const [percent, setPercent] = useState(0);
  const [download, isDownloading] = useAction(async () => {
    setPercent(0);
    const { data } = await apollo.mutate({
      mutation: START_TRANSPOSE,
      variables: { input: { audioId, semitones, outputFormat } },
    });
    saveFile(await waitForEnd(data!.startTranspose.id, setPercent));
  });
  const stepper = (step: number, label: string, icon: ReactNode): ReactNode => (
    <IconButton
      size="lg"
      variant="surface"
      aria-label={label}
      disabled={Math.abs(semitones + step) > MOST_SEMITONES}
      onClick={() => form.choose({ semitones: semitones + step })}
    >
      {icon}
    </IconButton>
  );
  return (
    <Flex
      gap="3"
      align="center"
      justify="space-between"
      wrap="wrap"
      p="3"
      bg="bg.subtle"
      borderWidth="1px"
      borderRadius="l2"
    >
      <HStack role="group" aria-label={t('myKey')} flex={{ base: '1 1 100%', sm: 'none' }} justify="space-between">
        {stepper(-1, t('lower'), <Minus />)}
        <Stack role="status" gap="0" minWidth="36" textAlign="center">
          <Text fontSize="lg" fontWeight="bold">
            {shiftLabel(semitones)}
          </Text>
          <Text fontSize="xs" color="fg.muted">
            {key ? keyLabel(transposeKey(key, semitones)) : t('myKey')}
          </Text>
        </Stack>
        {stepper(1, t('higher'), <Plus />)}
      </HStack>
      {semitones ? (
        <Button
          variant="outline"
          colorPalette="gray"
          bg="bg.panel"
          flex={{ base: '1', sm: 'none' }}
          loading={isDownloading}
          loadingText={t('transposing', { percent })}
          onClick={() => download()}
        >
          <Download />
          {t('downloadKey')}
        </Button>
      ) : (
        <Text flex="1" px="1" textAlign={{ base: 'center', sm: 'end' }} fontSize="sm" color="fg.muted">
          {t('keyHint')}
        </Text>
      )}
    </Flex>
  );
}

export function BackingPanel({
  form,
  player,
  isLocked,
}: {
  form: CoverForm;
  player?: ArrangementPlayer;
  isLocked: boolean;
}): ReactNode {
  const t = useTexts(texts);
  const { audio } = form.backing;
  const remove = (): void => {
    player?.project.stop();
    form.backing.remove();
    form.choose({ semitones: 0 });
  };
  if (!audio)
    return (
      <Panel title={t('backingStep')}>
        <UploadSlot label={t('backing')} upload={form.backing} />
        <Link asChild alignSelf="start" fontSize="sm" variant="underline">
          <RouterLink to="/mixing/mr">{t('noBacking')}</RouterLink>
        </Link>
      </Panel>
    );
  return (
    <Panel title={t('backingStep')} inert={isLocked} opacity={isLocked ? 0.7 : 1}>
      <HStack justify="space-between" mb="-2">
        <Text fontWeight="semibold" truncate title={audio.name}>
          {audio.name}
        </Text>
        <CloseButton
          size="xs"
          colorPalette="gray"
          aria-label={uploadTexts.t('remove', { name: audio.name })}
          onClick={remove}
        />
      </HStack>
      {player && <Transport player={player} audio={audio} />}
      <MusicFacts audioId={audio.id} />
      <KeyPicker form={form} audioId={audio.id} />
    </Panel>
  );
}
