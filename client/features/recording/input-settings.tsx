import { useReactiveVar } from '@apollo/client/react';
import { Button, HStack, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { clamp } from '../../../audio/core/statistics';
import { describeError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { keepLatency, type Latency, latencyOf, MAX_NUDGE_MS, measureRoundTripMs } from '../../audio/recording/latency';
import { listInputs, type Microphone } from '../../audio/recording/microphone';
import { SelectField } from '../../controls/fields/choices';
import { TextField } from '../../controls/fields/text-field';
import { LevelMeter } from '../../controls/graphics/level-meter';
import { formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import type { RecordingInput } from './input';
import { texts } from './texts';

/** The device, its level and its latency. It opens the input, and leaves closing it to the page. */
export function InputSettings({ input }: { input: RecordingInput }): ReactNode {
  const t = useTexts(texts);
  const microphone = useReactiveVar(input.microphone);
  const choice = useReactiveVar(input.choice);
  const [error, setError] = useState<unknown>();
  const [devices, setDevices] = useState<{ deviceId: string; label: string }[]>([]);
  useEffect(() => void input.open().catch(setError), [input]);
  useEffect(() => void (microphone && listInputs().then(setDevices)), [microphone]);
  const choose = (change: Partial<typeof choice>): void => {
    setError(undefined);
    input.choose({ ...choice, ...change }).catch(setError);
  };
  const deviceOptions = [
    { value: '', label: t('defaultDevice') },
    ...devices.map(({ deviceId, label }) => ({ value: deviceId, label })),
  ];
  const channelOptions = (['first', 'second', 'both'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Stack gap="4">
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="3">
        <SelectField
          label={t('device')}
          options={deviceOptions}
          value={choice.deviceId}
          onChange={(deviceId) => choose({ deviceId })}
        />
        <SelectField
          label={t('channels')}
          options={channelOptions}
          value={choice.channels}
          onChange={(channels) => choose({ channels })}
        />
      </SimpleGrid>
      {error ? (
        <Stack role="alert" p="3" align="start" borderRadius="l2" bg="bg.error" color="fg.error" fontSize="sm">
          {describeError(error)}
          <Button size="xs" variant="outline" colorPalette="gray" bg="bg.panel" onClick={() => choose({})}>
            {t('retry')}
          </Button>
        </Stack>
      ) : (
        <Stack gap="1">
          <LevelMeter hasScale label={t('level')} read={input.readPeaks} />
          <Text fontSize="xs" color="fg.muted">
            {t(microphone ? 'levelHint' : 'asking')}
          </Text>
        </Stack>
      )}
      {microphone && <LatencyFields key={microphone.label} microphone={microphone} />}
    </Stack>
  );
}

function LatencyFields({ microphone }: { microphone: Microphone }): ReactNode {
  const t = useTexts(texts);
  const [latency, setLatency] = useState(() => latencyOf(microphone));
  const change = (fields: Partial<Latency>): void => {
    keepLatency(microphone, { ...latencyOf(microphone), ...fields });
    setLatency(latencyOf(microphone));
  };
  const [measure, isMeasuring] = useAction(async () => change({ measuredMs: await measureRoundTripMs(microphone) }));
  const { measuredMs, nudgeMs } = latency;
  const ms = formatNumber(measuredMs ?? 1000 * microphone.reportedLatencySeconds);
  return (
    <Stack gap="3" pt="4" borderTopWidth="1px">
      <HStack justify="space-between">
        <Text role="status" fontWeight="medium">
          {t(measuredMs === null ? 'estimated' : 'measured', { ms })}
        </Text>
        <Button size="sm" variant="subtle" loading={isMeasuring} loadingText={t('measuring')} onClick={() => measure()}>
          {t('measure')}
        </Button>
      </HStack>
      <Text fontSize="xs" color="fg.muted">
        {t('measureHint')}
      </Text>
      <TextField
        type="number"
        label={t('nudge')}
        hint={t('nudgeHint', { max: MAX_NUDGE_MS })}
        min={-MAX_NUDGE_MS}
        max={MAX_NUDGE_MS}
        defaultValue={nudgeMs}
        onChange={({ target }) => change({ nudgeMs: clamp(target.valueAsNumber || 0, -MAX_NUDGE_MS, MAX_NUDGE_MS) })}
      />
    </Stack>
  );
}
