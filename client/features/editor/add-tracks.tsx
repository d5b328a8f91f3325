import { useReactiveVar } from '@apollo/client/react';
import { Button, type ButtonProps, Center, Circle, Heading, HStack, Menu, Portal, Stack, Text } from '@chakra-ui/react';
import { AudioLines, ChevronDown, Mic, Plus, Upload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { TRACK_KINDS } from '../../../audio/core/mixer/arrangement';
import { reportError } from '../../api/errors';
import { FileButton } from '../../controls/fields/file-button';
import { useTexts } from '../../i18n/texts';
import { addTrack } from './commands';
import { useDocument, useSession } from './state/session';
import { texts } from './texts';

export function AddTrackButton(style: ButtonProps): ReactNode {
  const t = useTexts(texts);
  const { arrivals, isReadOnly } = useSession();
  return (
    <FileButton
      isMultiple
      disabled={isReadOnly}
      onFiles={(files) => void arrivals.bring(files).catch(reportError)}
      {...style}
    >
      <Plus />
      {t('addTrack')}
    </FileButton>
  );
}

/** For what has no file: a track to record on, and buses. */
export function AddTrackMenu({ isCompact }: { isCompact?: boolean }): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  return (
    <Menu.Root lazyMount>
      <Menu.Trigger asChild>
        <Button
          size="2xs"
          variant={isCompact ? 'ghost' : 'outline'}
          colorPalette="gray"
          color="fg.muted"
          disabled={session.isReadOnly}
        >
          {t('addOther')}
          <ChevronDown />
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {TRACK_KINDS.map((kind) => (
              <Menu.Item
                key={kind}
                value={kind}
                flexDirection="column"
                alignItems="start"
                gap="0"
                onClick={() => addTrack(session, kind)}
              >
                {t(`add.${kind}`)}
                <Text fontSize="xs" color="fg.muted">
                  {t(`about.${kind}`)}
                </Text>
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}

export function EmptyTimeline(): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  const count = useDocument(({ tracks }) => tracks.length) + useReactiveVar(session.uploads.list).length;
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
      <HStack mt="4" wrap="wrap" justify="center">
        <AddTrackButton />
        <Button
          variant="outline"
          colorPalette="gray"
          disabled={session.isReadOnly}
          onClick={() => session.recorder.arm(addTrack(session, 'audio') ?? null)}
        >
          <Mic />
          {t('add.audio')}
        </Button>
      </HStack>
    </Center>
  );
}

/** Takes files dropped anywhere in the window. */
export function DropOverlay(): ReactNode {
  const t = useTexts(texts);
  const { arrivals } = useSession();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') arrivals.bring(event.dataTransfer).catch(reportError);
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, handle, listening);
    return () => listening.abort();
  }, [arrivals]);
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
