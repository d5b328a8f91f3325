import { useReactiveVar } from '@apollo/client/react';
import { HStack, Spinner, Text } from '@chakra-ui/react';
import { Circle, Metronome, Mic, Pause, Play, Repeat, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { Segments } from '../../controls/fields/choices';
import { ToolButton } from '../../controls/tool-button';
import { useTexts } from '../../i18n/texts';
import { UndoButtons } from '../../sync/undo-buttons';
import { CommandButton } from './command-button';
import { useDocument, useHasClips, useSession } from './state/session';
import { texts } from './texts';
import { beatsOf, formatBeat, formatClock } from './timeline/grid';

export function TransportBar(): ReactNode {
  const t = useTexts(texts);
  const { store, screen, dialog, recorder, isMetronomeOn, isReadOnly } = useSession();
  const isRecording = useReactiveVar(recorder.recording) !== null;
  const isLooping = useDocument(({ loop }) => loop?.on ?? false);
  const screens = (['timeline', 'mixer'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <div className="transport-bar">
      <HStack gap="1">
        <UndoButtons store={store} />
        <StreamState />
      </HStack>
      <HStack className="transport" gap="1.5">
        <CommandButton command="stop" icon={Square} />
        <PlayButton />
        <CommandButton
          command="record"
          icon={Circle}
          className="record-button"
          borderRadius="full"
          isOn={isRecording}
          disabled={isReadOnly}
          {...(isRecording && { variant: 'solid', colorPalette: 'red' })}
        />
        <Clock />
      </HStack>
      <HStack gap="1" justify="end">
        <CommandButton command="loop" icon={Repeat} isOn={isLooping} disabled={isRecording || isReadOnly} />
        <CommandButton command="metronome" icon={Metronome} isOn={useReactiveVar(isMetronomeOn)} />
        <ToolButton
          me="1"
          icon={Mic}
          label={t('input')}
          disabled={isReadOnly || isRecording}
          onClick={() => dialog({ kind: 'input' })}
        />
        <Segments
          label={t('command.switchScreen')}
          options={screens}
          value={useReactiveVar(screen)}
          onChange={screen}
        />
      </HStack>
    </div>
  );
}

function PlayButton(): ReactNode {
  const t = useTexts(texts);
  const isStopped = useReactiveVar(useSession().player.status) === 'stopped';
  const hasTracks = useDocument(({ tracks }) => tracks.length > 0);
  return (
    <CommandButton
      command="play"
      label={t(isStopped ? 'play' : 'pause')}
      icon={isStopped ? Play : Pause}
      className="play-button"
      size="md"
      variant="solid"
      colorPalette="accent"
      borderRadius="full"
      disabled={!hasTracks}
    />
  );
}

function Clock(): ReactNode {
  const t = useTexts(texts);
  const { player, store, viewport, recorder } = useSession();
  const seconds = useReactiveVar(player.positionSeconds);
  const { lengthSeconds } = useReactiveVar(viewport.view);
  const waitSeconds = (useReactiveVar(recorder.recording)?.fromSeconds ?? -Infinity) - seconds;
  const beat = useDocument((meter) => formatBeat(Math.max(0, seconds), meter));
  const beatsLeft = Math.ceil(waitSeconds / beatsOf(store.document()).beatSeconds - 1e-6);
  return (
    <div className="clock">
      <b role="timer">{beatsLeft > 0 ? t('countingIn', { count: beatsLeft }) : formatClock(Math.max(0, seconds))}</b>
      <span>/ {formatClock(lengthSeconds)}</span>
      <span>{beat}</span>
    </div>
  );
}

function StreamState(): ReactNode {
  const t = useTexts(texts);
  const { player } = useSession();
  const isWaiting = useReactiveVar(player.status) === 'waiting';
  const quality = useReactiveVar(player.isLossless) ? 'lossless' : 'compact';
  if (!useHasClips()) return null;
  return (
    <HStack
      className="stream-state"
      ms="2"
      gap="1.5"
      fontSize="xs"
      color="fg.muted"
      whiteSpace="nowrap"
      title={t(`stream.${quality}Hint`)}
    >
      {isWaiting ? <Spinner size="xs" /> : <span className="stream-light" data-quality={quality} />}
      <Text>{t(isWaiting ? 'stream.waiting' : `stream.${quality}`)}</Text>
    </HStack>
  );
}
