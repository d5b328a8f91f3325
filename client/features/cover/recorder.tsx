import { Box, Button, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { Circle, Mic, Square } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { gainToDb } from '../../../audio/core/decibels';
import { useAction } from '../../api/use-action';
import { keepLatency, latencyOf, measureRoundTripMs } from '../../audio/recording/latency';
import { Microphone } from '../../audio/recording/microphone';
import { recordTake } from '../../audio/recording/record-take';
import type { FinishedTake } from '../../audio/recording/take-store';
import { usePlayerState } from '../../audio/use-player';
import { Meter } from '../../controls/graphics/meter';
import { toaster } from '../../controls/toaster';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import type { ArrangementPlayer } from '../vocal/use-arrangement-player';
import { texts } from './texts';
import { takeOwnerOf } from './use-sung-takes';

const COUNT_IN_SECONDS = 2;
const LEVEL = { everyMs: 50, fallDb: 2, range: { min: -60, max: 0 }, clipsDb: -0.5, warningMs: 3000 };

function InputLevel({ microphone }: { microphone: Microphone }): ReactNode {
  const t = useTexts(texts);
  const [{ levelDb, clippedMs }, setLevel] = useState({ levelDb: LEVEL.range.min, clippedMs: 0 });
  useEffect(() => {
    const timer = setInterval(() => {
      const peakDb = gainToDb(microphone.peak);
      setLevel((last) => ({
        levelDb: Math.max(LEVEL.range.min, peakDb, last.levelDb - LEVEL.fallDb),
        clippedMs: peakDb > LEVEL.clipsDb ? LEVEL.warningMs : Math.max(0, last.clippedMs - LEVEL.everyMs),
      }));
    }, LEVEL.everyMs);
    return () => clearInterval(timer);
  }, [microphone]);
  return (
    <>
      <HStack gap="3" fontSize="sm" color="fg.muted">
        <Text whiteSpace="nowrap">{t('inputLevel')}</Text>
        <Meter value={levelDb} range={LEVEL.range} color={clippedMs ? 'fg.error' : 'accent.solid'} />
      </HStack>
      <Text fontSize="sm" color={clippedMs ? 'fg.error' : 'fg.muted'}>
        {t(clippedMs ? 'tooLoud' : 'singHint')}
      </Text>
    </>
  );
}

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
  microphone,
  onClose,
}: RecorderProps & { microphone: Microphone; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { positionSeconds } = usePlayerState(player);
  const finish = useRef<() => Promise<FinishedTake | undefined>>(null);
  const [stop, isStopping] = useAction(async () => {
    const end = finish.current;
    finish.current = null;
    const take = await end?.().finally(() => onRecording(false));
    player.seek(take?.take.parts[0].startSeconds ?? 0);
    if (!take) return;
    onTake(take);
    onClose();
  });
  const [start, isStarting] = useAction(async () => {
    await player.ready();
    finish.current = await recordTake({
      microphone,
      player: player.project,
      ownerId: takeOwnerOf(backing.id),
      targetId: 'lead',
      name: t('takeName'),
      fromSeconds: positionSeconds,
      countInSeconds: Math.min(COUNT_IN_SECONDS, positionSeconds),
      loop: null,
      onOver(reason) {
        if (reason === 'unplugged') toaster.error({ title: t('unplugged') });
        stop();
      },
      onUnkept: () => toaster.error({ title: t('unkept') }),
    });
    onRecording(true);
  });
  const [calibrate, isCalibrating] = useAction(async () => {
    player.pause();
    const measuredMs = await measureRoundTripMs(microphone);
    keepLatency(microphone, { ...latencyOf(microphone), measuredMs });
    toaster.success({ title: t('calibrated', { ms: Math.round(measuredMs) }) });
  });
  const isPastEnd = isRecording && positionSeconds > backing.durationSeconds + COUNT_IN_SECONDS;
  useEffect(() => void (isPastEnd && stop()));
  // Leaving the page ends the take, which then waits in the browser.
  useEffect(() => () => void finish.current?.().then((take) => take?.release()), []);

  return (
    <Stack gap="3" p="4" bg="bg.subtle" borderWidth="1px" borderRadius="l2">
      <InputLevel microphone={microphone} />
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
        <>
          <Flex gap="2" wrap="wrap">
            <Button
              size="lg"
              flex={{ base: '1 1 100%', sm: 'none' }}
              loading={isStarting}
              disabled={isCalibrating}
              onClick={() => start()}
            >
              <Circle fill="currentColor" />
              {t('startRecording', { time: formatDuration(positionSeconds) })}
            </Button>
            <Button
              size="lg"
              flex={{ base: '1', sm: 'none' }}
              variant="outline"
              colorPalette="gray"
              loading={isCalibrating}
              onClick={() => calibrate()}
            >
              {t('calibrate')}
            </Button>
            <Button size="lg" variant="ghost" colorPalette="gray" disabled={isCalibrating} onClick={onClose}>
              {t('closeRecorder')}
            </Button>
          </Flex>
          <Text fontSize="xs" color="fg.subtle">
            {t('calibrateHint')}
          </Text>
        </>
      )}
    </Stack>
  );
}

/** Records a take over the backing track, from wherever its playhead is. */
export function Recorder(props: RecorderProps): ReactNode {
  const t = useTexts(texts);
  const [microphone, setMicrophone] = useState<Microphone>();
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      microphone?.close();
    };
  }, [microphone]);
  const [open, isOpening] = useAction(async () => {
    const opened = await Microphone.open({ deviceId: '', channels: 'first' });
    if (isMounted.current) setMicrophone(opened);
    else opened.close();
  });
  if (microphone) return <OpenRecorder {...props} microphone={microphone} onClose={() => setMicrophone(undefined)} />;
  return (
    <Button size="lg" variant="surface" loading={isOpening} onClick={() => open()}>
      <Mic />
      {t(props.hasVocal ? 'singAgain' : 'sing')}
    </Button>
  );
}
