import { useReactiveVar } from '@apollo/client/react';
import { Button, type ButtonProps, Center, Circle, Heading, HStack, Progress, Stack, Text } from '@chakra-ui/react';
import { AudioLines, Plus, Upload, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { describeError } from '../../api/errors';
import { useTexts } from '../../i18n/texts';
import { texts as uploadTexts } from '../upload/texts';
import { AUDIO_ACCEPT } from '../upload/upload-slot';
import { useSession } from './state/session';
import type { TrackUpload } from './state/track-uploads';
import { texts } from './texts';
import { ToolButton } from './tool-button';

export function AddTrackButton(style: ButtonProps): ReactNode {
  const t = useTexts(texts);
  const { uploads, isReadOnly } = useSession();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button disabled={isReadOnly} onClick={() => input.current!.click()} {...style}>
        <Plus />
        {t('addTrack')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={`${AUDIO_ACCEPT},.mid,.midi`}
        onChange={({ target }) => {
          uploads.start([...target.files!]);
          // Otherwise choosing the same file again fires nothing.
          target.value = '';
        }}
      />
    </>
  );
}

export function EmptyTimeline(): ReactNode {
  const t = useTexts(texts);
  const { store, uploads } = useSession();
  const count = useReactiveVar(store.document).tracks.length + useReactiveVar(uploads.list).length;
  if (count > 0) return null;
  return (
    <Center
      position="absolute"
      inset="0"
      zIndex="4"
      bg="bg.canvas"
      flexDirection="column"
      gap="2"
      p="6"
      textAlign="center"
    >
      <Circle size="14" mb="2" bg="accent.subtle" color="accent.fg">
        <AudioLines />
      </Circle>
      <Heading size="lg">{t('empty')}</Heading>
      <Text color="fg.muted">{t('emptyHint')}</Text>
      <Text fontSize="xs" color="fg.subtle">
        {t('formats')}
      </Text>
      <AddTrackButton mt="4" />
    </Center>
  );
}

export function UploadRows(): ReactNode {
  return useReactiveVar(useSession().uploads.list).map((item) => <UploadRow key={item.id} item={item} />);
}

function UploadRow({ item }: { item: TrackUpload }): ReactNode {
  const t = useTexts(texts);
  const { uploads } = useSession();
  const { file, share, error } = item;
  const name = file.name.normalize();
  const percent = share === undefined || share === 1 ? null : Math.floor(share * 100);
  return (
    <div className="track upload" role="group" aria-label={name}>
      <HStack className="track-header" ps="6" pe="2" justify="space-between">
        <Text fontSize="sm" color="fg.muted" truncate>
          {name}
        </Text>
        <ToolButton
          size="xs"
          icon={X}
          label={uploadTexts.t('remove', { name })}
          onClick={() => uploads.dismiss(item)}
        />
      </HStack>
      <HStack px="4" gap="3" fontSize="sm" bg="bg.canvas">
        {error ? (
          <>
            <Text role="alert" color="fg.error">
              {t('addFailed', { reason: describeError(error) })}
            </Text>
            <Button size="xs" variant="outline" colorPalette="gray" onClick={() => uploads.retry(item)}>
              {t('retry')}
            </Button>
          </>
        ) : (
          <>
            <Progress.Root size="xs" shape="full" width="48" value={share === undefined ? 0 : percent}>
              <Progress.Track aria-label={name}>
                <Progress.Range />
              </Progress.Track>
            </Progress.Root>
            <Text color="fg.muted">
              {share === undefined
                ? t('uploadWaiting')
                : uploadTexts.t(share < 1 ? 'uploading' : 'analyzing', { percent })}
            </Text>
          </>
        )}
      </HStack>
    </div>
  );
}

/** Takes files dropped anywhere in the window. */
export function DropOverlay(): ReactNode {
  const t = useTexts(texts);
  const { uploads } = useSession();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') uploads.start([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, handle, listening);
    return () => listening.abort();
  }, [uploads]);
  if (!isOver) return null;
  return (
    <Center position="fixed" inset="0" zIndex="modal" p="8" bg="bg/85" onDragLeave={() => setOver(false)}>
      <Stack
        boxSize="full"
        align="center"
        justify="center"
        pointerEvents="none"
        color="accent.fg"
        border="2px dashed"
        borderRadius="l3"
      >
        <Upload size={32} />
        <Heading size="2xl">{t('dropHere')}</Heading>
        <Text color="fg.muted">{t('formats')}</Text>
      </Stack>
    </Center>
  );
}
