import { Badge, Box, Button, Flex, HStack, Spinner, Text } from '@chakra-ui/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../../api/errors';
import { useChainPlayer } from '../../audio/use-chain-player';
import { Panel } from '../../controls/page';
import { ToolColumns } from '../../controls/tool-layout';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { MonitorPanel } from '../player/monitor-panel';
import { Transport } from '../player/transport';
import { texts as uploadTexts } from '../upload/texts';
import { UploadSlot } from '../upload/upload-slot';
import { StartPanel } from './start-panel';
import { texts } from './texts';
import { ToneControls } from './tone-controls';
import type { Form } from './use-form';
import { type PlannedChain, usePlan } from './use-plan';

interface ProFormProps {
  form: Form;
  onStarted: (jobId: string) => void;
}

export function ProForm(props: ProFormProps): ReactNode {
  const t = useTexts(texts);
  const { form } = props;
  if (form.song.audio) return <Preview key={form.song.audio.id} song={form.song.audio} {...props} />;
  return (
    <ToolColumns side={<StartPanel {...props} />}>
      <Panel title={t('songStep')}>
        <UploadSlot label={t('song')} upload={form.song} />
      </Panel>
      <ToneControls form={form} />
    </ToolColumns>
  );
}

function Preview({ song, form, onStarted }: ProFormProps & { song: AudioSummaryFragment }): ReactNode {
  const t = useTexts(texts);
  const plan = usePlan(song, form.settings, form.outputFormat);
  const preview = useChainPlayer(song, plan.chain);
  const { player } = preview;
  return (
    <ToolColumns
      side={
        <>
          <MonitorPanel preview={preview} />
          <StartPanel form={form} onStarted={onStarted} />
        </>
      }
    >
      <Panel gap="3">
        <Flex align="center" gap="2" wrap="wrap">
          <Text flex="1 1 8rem" fontWeight="semibold" truncate title={song.name}>
            {song.name}
          </Text>
          {song.warnings.map((warning) => (
            <Badge key={warning} colorPalette="orange">
              {uploadTexts.t(`warning.${warning}`)}
            </Badge>
          ))}
          <Button size="xs" ms="auto" variant="outline" colorPalette="gray" onClick={() => form.song.reset()}>
            {t('changeSong')}
          </Button>
        </Flex>
        <Transport player={player} audio={song} />
        <PlanStatus {...plan} />
      </Panel>
      <ToneControls form={form} live={player.meters} />
    </ToolColumns>
  );
}

function PlanStatus({ isExact, error, retry }: PlannedChain): ReactNode {
  const t = useTexts(texts);
  return (
    <HStack role="status" gap="1.5" fontSize="xs" color={error ? 'fg.warning' : 'fg.muted'}>
      {error ? (
        <>
          {t('planFailed', { reason: describeError(error) })}
          <Button size="2xs" variant="outline" colorPalette="gray" onClick={retry}>
            {t('retry')}
          </Button>
        </>
      ) : (
        <>
          {isExact ? <Box as={CircleCheck} boxSize="3" color="accent.fg" /> : <Spinner size="xs" />}
          {t(isExact ? 'planned' : 'planning')}
        </>
      )}
    </HStack>
  );
}
