import { skipToken, useQuery } from '@apollo/client/react';
import { Box, Center, Flex, HStack, Input, Stack, Text } from '@chakra-ui/react';
import type { DraggableProvidedDragHandleProps } from '@hello-pangea/dnd';
import { GripVertical, SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cutSecondsOf } from '../../../audio/core/album/album';
import { describeError } from '../../api/errors';
import { readError } from '../../api/read-error';
import { FileButton } from '../../controls/fields/file-button';
import { ProgressBar } from '../../controls/progress-bar';
import { ToolButton } from '../../controls/tool-button';
import { formatDuration, formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { FINGER_SIZED } from '../../shell/theme';
import { AUDIO_ACCEPT } from '../upload/upload-slot';
import { STORED_AUDIO } from '../upload/send-audio';
import type { DraftSong } from './draft';
import { SongSettings } from './song-settings';
import { texts } from './texts';
import type { PreviewSong } from './use-preview';
import type { SongFiles } from './use-song-files';

interface SongRowProps {
  song: DraftSong;
  number: number;
  planned: PreviewSong | undefined;
  files: SongFiles;
  handle: DraggableProvidedDragHandleProps | null;
  onChange: (fields: Partial<DraftSong>) => void;
}

export function SongRow({ song, number, planned, files, handle, onChange }: SongRowProps): ReactNode {
  const t = useTexts(texts);
  const [isOpen, setOpen] = useState(false);
  const { key, audioId, fileName: name, tags } = song;
  const { data, error } = useQuery(STORED_AUDIO, audioId ? { variables: { id: audioId } } : skipToken);
  const sending = files.sending[key];
  const isGone = error ? readError(error).code === 'NOT_FOUND' : !audioId && !sending;
  const isSending = sending && !sending.error;
  const offsetLu = song.offsetLu ?? planned?.offsetLu;
  const facts = [
    audioId && formatDuration(cutSecondsOf(song, song.fileSeconds)),
    offsetLu && `${formatSigned(offsetLu)} LU`,
    (song.startSeconds > 0 || song.endSeconds !== null) && t('trimmed'),
    song.instrumentalId && 'Inst.',
    name,
  ];
  return (
    <Box borderWidth="1px" borderRadius="l2" bg="bg.panel" overflow="hidden">
      <Flex align="center" py="2" pe="2" gap="1">
        <Center
          {...handle}
          aria-label={t('move', { number, name })}
          alignSelf="stretch"
          width="12"
          flexShrink="0"
          color="fg.subtle"
          fontSize="sm"
          fontWeight="semibold"
          focusVisibleRing="inside"
        >
          <GripVertical size={16} />
          {number}
        </Center>
        <Stack flex="1" minWidth="0" gap="0.5">
          <Input
            size="sm"
            px="2"
            fontWeight="semibold"
            borderColor="transparent"
            _hover={{ borderColor: 'border.emphasized' }}
            aria-label={t('songTitle', { number })}
            placeholder={planned?.tags.title ?? name}
            value={tags.title ?? planned?.tags.title ?? ''}
            onChange={({ target }) => onChange({ tags: { ...tags, title: target.value } })}
          />
          <Stack px="2" gap="1.5" fontSize="xs">
            <Text color="fg.muted" truncate>
              {facts.filter(Boolean).join(' · ')}
            </Text>
            {isSending && (
              <ProgressBar label={t('uploading')} percent={sending.share < 1 ? 100 * sending.share : null} />
            )}
            {(isGone || sending?.error !== undefined) && !isSending && (
              <Text role="alert" color="fg.error">
                {sending?.error ? `${sending.name}: ${describeError(sending.error)}` : t('fileGone')}
              </Text>
            )}
            {(isGone || !audioId) && !isSending && (
              <FileButton
                size="xs"
                variant="outline"
                colorPalette="gray"
                alignSelf="start"
                accept={AUDIO_ACCEPT}
                onFiles={([file]) => files.send(key, file, 'song')}
              >
                {t('replace')}
              </FileButton>
            )}
          </Stack>
        </Stack>
        <HStack gap="0" css={FINGER_SIZED}>
          <ToolButton
            label={t('edit', { number })}
            icon={SlidersHorizontal}
            isOn={isOpen}
            disabled={!data}
            onClick={() => setOpen(!isOpen)}
          />
          <ToolButton label={t('remove', { name })} icon={X} onClick={() => files.remove(key)} />
        </HStack>
      </Flex>
      {isOpen && data && <SongSettings audio={data.audio} {...{ song, planned, files, onChange }} />}
    </Box>
  );
}
