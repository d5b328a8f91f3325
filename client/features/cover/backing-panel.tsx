import { Button, CloseButton, Flex, HStack, Link, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import { useAction } from '../../api/use-action';
import { Panel } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { saveResult, waitForEnd } from '../jobs/download-menu';
import { Transport } from '../player/transport';
import { texts as uploadTexts } from '../upload/texts';
import { UploadSlot } from '../upload/upload-slot';
import { KeyStepper, startTranspose } from '../vocal/key-change';
import { MusicFacts } from '../vocal/music-facts';
import type { ArrangementPlayer } from '../vocal/arrangement-player';
import { texts } from './texts';
import type { CoverForm } from './use-cover-form';

function KeyPicker({ form, audioId }: { form: CoverForm; audioId: string }): ReactNode {
  const t = useTexts(texts);
  const { semitones, outputFormat } = form;
  const [percent, setPercent] = useState(0);
  const [download, isDownloading] = useAction(async () => {
    setPercent(0);
    saveResult(await waitForEnd(await startTranspose({ audioId, semitones, outputFormat }), setPercent));
  });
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
      <KeyStepper audioId={audioId} semitones={semitones} onChange={(next) => form.choose({ semitones: next })} />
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
