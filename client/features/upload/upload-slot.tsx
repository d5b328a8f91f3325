import { Badge, Box, Button, CloseButton, HStack, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useCatalog } from '../../api/catalog';
import { describeError } from '../../api/errors';
import { readError } from '../../api/read-error';
import { DropZone } from '../../controls/fields/drop-zone';
import { ProgressBar } from '../../controls/progress-bar';
import { Waveform } from '../../controls/graphics/waveform';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { formatDuration, formatNumber, formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { MusicFacts } from '../vocal/music-facts';
import { texts as vocalTexts } from '../vocal/texts';
import { texts } from './texts';
import type { Upload } from './use-upload';

/** Some systems give these extensions no audio type. */
export const AUDIO_ACCEPT = 'audio/*,video/*,.wav,.rf64,.aif,.aiff,.flac,.mp3,.m4a,.ogg,.opus,.wma,.amr,.flv,.ts';

/** A drop zone that becomes the upload's progress, and then its waveform; another drop replaces the file. */
interface UploadSlotProps {
  label: string;
  upload: Upload;
  /** One voice, for which mono is no fault. */
  isVoice?: boolean;
}

export function UploadSlot({ label, upload, isVoice }: UploadSlotProps): ReactNode {
  const t = useTexts(texts);
  const limits = useCatalog()?.limits;
  const { audio, sending, failure } = upload;
  const name = audio?.name ?? sending?.name;
  const refusal = failure && (
    <HStack justify="space-between">
      <Text role="alert" fontSize="sm" color="fg.error">
        {failure.name}: {describeError(failure.error)}
      </Text>
      {readError(failure.error).code === 'NETWORK' && (
        <Button size="xs" variant="outline" colorPalette="gray" onClick={() => upload.start(failure.file)}>
          {t('retry')}
        </Button>
      )}
    </HStack>
  );

  if (name === undefined) {
    const limitsText = limits && t('limits', { megabytes: limits.maxUploadMb, minutes: limits.maxAudioMinutes });
    const hint = [t('formats'), limitsText].filter(Boolean).join(' · ');
    return (
      <Stack>
        <DropZone label={label} hint={hint} accept={AUDIO_ACCEPT} onFiles={([file]) => upload.start(file)} />
        {refusal}
      </Stack>
    );
  }

  return (
    <Stack
      minHeight="44"
      px="4"
      py="3"
      gap="2"
      justify="space-between"
      borderWidth="1px"
      borderRadius="l2"
      bg="bg.subtle"
      onDrop={({ dataTransfer: { files } }) => files.length > 0 && upload.start(files[0])}
    >
      <HStack justify="space-between">
        <Text fontWeight="semibold" truncate title={name}>
          {name}
        </Text>
        <CloseButton size="xs" me="-2" colorPalette="gray" aria-label={t('remove', { name })} onClick={upload.remove} />
      </HStack>
      {audio && <AudioFacts audio={audio} isVoice={isVoice} />}
      {sending && <Sending share={sending.share} />}
      {refusal}
    </Stack>
  );
}

function Sending({ share }: { share: number }): ReactNode {
  const t = useTexts(texts);
  const percent = Math.floor(100 * share);
  const status = share < 1 ? t('uploading', { percent }) : t('analyzing');
  return (
    <>
      <ProgressBar label={status} percent={share < 1 ? percent : null} />
      <Text fontSize="sm" color="fg.muted">
        {status}
      </Text>
    </>
  );
}

function AudioFacts({ audio, isVoice }: { audio: AudioSummaryFragment; isVoice?: boolean }): ReactNode {
  const t = useTexts(texts);
  const [showsMusic, setShowsMusic] = useState(false);
  return (
    <>
      <Waveform peaks={audio.waveform} />
      <HStack gapX="4" gapY="1" wrap="wrap" fontSize="sm" color="fg.muted">
        <Box>{formatDuration(audio.durationSeconds)}</Box>
        {audio.integratedLufs != null && <Box>{formatNumber(audio.integratedLufs)} LUFS</Box>}
        {audio.truePeakDbtp != null && <Box>{formatSigned(audio.truePeakDbtp)} dBTP</Box>}
        {audio.warnings
          .filter((warning) => !(isVoice && warning === 'MONO'))
          .map((warning) => (
            <Badge key={warning} colorPalette="orange">
              {t(`warning.${warning}`)}
            </Badge>
          ))}
        {!showsMusic && (
          <Button size="2xs" variant="subtle" colorPalette="gray" onClick={() => setShowsMusic(true)}>
            {vocalTexts.t('showFacts')}
          </Button>
        )}
      </HStack>
      {showsMusic && <MusicFacts audioId={audio.id} />}
    </>
  );
}
