import { useReactiveVar } from '@apollo/client/react';
import { Box, Button, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { Circle, Mic, Square } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useAction } from '../../api/use-action';
import { MAX_TAKE_MINUTES, recordTake } from '../../audio/recording/record-take';
import type { FinishedTake } from '../../audio/recording/take-store';
import { usePlayerState } from '../../audio/use-player';
import { Disclosure } from '../../controls/disclosure';
import { LevelMeter } from '../../controls/graphics/level-meter';
import { toaster } from '../../controls/toaster';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { RecordingInput } from '../recording/input';
import { InputSettings } from '../recording/input-settings';
import { texts as recordingTexts } from '../recording/texts';
import type { ArrangementPlayer } from '../vocal/arrangement-player';
import { texts } from './texts';
import { takeOwnerOf } from './use-sung-takes';

/** Playback starts this long before the take, and runs on for as long after the backing track. */
const MARGIN_SECONDS = 2;

interface RecorderProps {
  player: ArrangementPlayer;
  backing: { id: string; durationSeconds: number };
  hasVocal: boolean;
  isRecording: boolean;
  onRecording: (isRecording: boolean) => void;
  onTake: (take: FinishedTake) => void;
}

function OpenRecorder({
  player,
  backing,
  isRecording,
  onRecording,
  onTake,
  input,
}: RecorderProps & { input: RecordingInput }): ReactNode {
  const t = useTexts(texts);
  const { positionSeconds } = usePlayerState(player);
  const finish = useRef<() => Promise<FinishedTake | undefined>>(null);
  const [stop, isStopping] = useAction(async () => {
    const end = finish.current;
    finish.current = null;
    const take = await end?.().finally(() => onRecording(false));
    player.seek(take?.take.parts[0].startSeconds ?? 0);
    if (take) onTake(take);
  });
  const [start, isStarting] = useAction(async () => {
    await player.ready();
    finish.current = await recordTake({
      microphone: await input.open(),
      player: player.project,
      ownerId: takeOwnerOf(backing.id),
      targetId: 'lead',
      name: t('takeName'),
      fromSeconds: positionSeconds,
      countInSeconds: Math.min(MARGIN_SECONDS, positionSeconds),
      loop: null,
      onOver(reason) {
        if (reason !== 'stopped')
          toaster.error({ id: reason, title: recordingTexts.t(reason, { minutes: MAX_TAKE_MINUTES }) });
        stop();
      },
      onUnkept: () => toaster.error({ title: recordingTexts.t('unkept') }),
    });
    onRecording(true);
  });
  const isPastEnd = isRecording && positionSeconds > backing.durationSeconds + MARGIN_SECONDS;
  useEffect(() => void (isPastEnd && stop()));
  // Leaving the page ends the take, which then waits in the browser.
  useEffect(() => () => void finish.current?.().then((take) => take?.release()), []);

  return (
    <Stack gap="3">
      <LevelMeter hasScale label={recordingTexts.t('level')} read={input.readPeaks} />
      {isRecording ? (
        <Flex gap="3" align="center" justify="space-between" wrap="wrap">
          <HStack color="fg.error" fontWeight="semibold">
            <Box boxSize="2.5" borderRadius="full" bg="currentColor" animation="pulse" />
            {t('recordingAt', { time: formatDuration(positionSeconds) })}
          </HStack>
          <Button size="lg" loading={isStopping} onClick={() => stop()}>
            <Square fill="currentColor" />
            {t('stopRecording')}
          </Button>
        </Flex>
      ) : (
        <Button size="lg" loading={isStarting} onClick={() => start()}>
          <Circle fill="currentColor" />
          {t('startRecording', { time: formatDuration(positionSeconds) })}
        </Button>
      )}
      <Text fontSize="xs" color="fg.muted">
        {recordingTexts.t('levelHint')}
      </Text>
    </Stack>
  );
}

/** Records a take over the backing track, from wherever its playhead is. */
export function Recorder(props: RecorderProps): ReactNode {
  const t = useTexts(texts);
  const [input] = useState(() => new RecordingInput());
  const [isOpen, setOpen] = useState(false);
  const hasMicrophone = Boolean(useReactiveVar(input.microphone));
  useEffect(() => () => input.close(), [input]);
  const [open, isOpening] = useAction(() => input.open().then(() => setOpen(true)));
  const close = (): void => {
    setOpen(false);
    input.close();
  };
  if (!isOpen)
    return (
      <Button size="lg" variant="surface" loading={isOpening} onClick={() => open()}>
        <Mic />
        {t(props.hasVocal ? 'singAgain' : 'sing')}
      </Button>
    );
  const onTake = (take: FinishedTake): void => {
    props.onTake(take);
    close();
  };
  return (
    <Stack gap="3" p="4" bg="bg.subtle" borderWidth="1px" borderRadius="l2">
      {(hasMicrophone || props.isRecording) && <OpenRecorder {...props} input={input} onTake={onTake} />}
      {!props.isRecording && (
        <>
          <Disclosure summary={t('inputSettings')}>
            <InputSettings input={input} />
          </Disclosure>
          <Button size="sm" variant="outline" colorPalette="gray" onClick={close}>
            {t('closeRecorder')}
          </Button>
        </>
      )}
    </Stack>
  );
}
