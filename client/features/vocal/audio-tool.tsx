// What the dialogs that make new audio from one file have in common.
import { useQuery } from '@apollo/client/react';
import { Button, HStack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { Unloaded } from '../../controls/load-states';
import { Modal } from '../../controls/modal';
import { toaster } from '../../controls/toaster';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { waitForEnd } from '../jobs/download-menu';
import { jobError } from '../jobs/job';
import { STORED_AUDIO } from '../upload/send-audio';
import { describeVocalWork, TREATED_VOCAL } from './describe';
import { texts } from './texts';

export interface AudioToolProps {
  audioId: string;
  /** The new audio has the old one's length and timing, so a clip only needs its id. */
  onTreated: (audioId: string) => void;
  onClose: () => void;
}

export type LoadedToolProps = Omit<AudioToolProps, 'audioId'> & { audio: AudioSummaryFragment };

interface ToolModalProps extends AudioToolProps {
  title: string;
  size: 'lg' | 'xl';
  tool: (props: LoadedToolProps) => ReactNode;
}

export function ToolModal({ audioId, title, size, tool: Tool, ...dialog }: ToolModalProps): ReactNode {
  const query = useQuery(STORED_AUDIO, { variables: { id: audioId } });
  return (
    <Modal isOpen size={size} title={title} onClose={dialog.onClose}>
      {query.data ? <Tool {...dialog} audio={query.data.audio} /> : <Unloaded query={query} />}
    </Modal>
  );
}

interface ApplyBarProps extends LoadedToolProps {
  hint: string;
  doneTitle: string;
  isDisabled?: boolean;
  /** Answers the job's id. */
  start: (outputFormat: string) => Promise<string>;
}

export function ApplyBar({ audio, hint, doneTitle, isDisabled, start, onTreated, onClose }: ApplyBarProps): ReactNode {
  const t = useTexts(texts);
  const [percent, setPercent] = useState(0);
  const [apply, isApplying] = useAction(async () => {
    setPercent(0);
    const id = await start(audio.sampleRate === 44_100 ? 'wav-44-24' : 'wav-48-24');
    const ended = await waitForEnd(id, setPercent);
    if (ended.status === 'CANCELLED') return;
    if (ended.status === 'FAILED') throw jobError(ended);
    const { data } = await apollo.query({ query: TREATED_VOCAL, variables: { id }, fetchPolicy: 'no-cache' });
    const { output, vocalReport } = data!.job;
    onTreated(output!.id);
    toaster.success({ title: [doneTitle, ...(vocalReport ? describeVocalWork(vocalReport) : [])].join(' ') });
    onClose();
  });
  return (
    <HStack gap="3" wrap="wrap" justify="end">
      <Text flex="1 1 16rem" fontSize="xs" color="fg.muted">
        {hint}
      </Text>
      <Button variant="outline" colorPalette="gray" disabled={isApplying} onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button
        disabled={isDisabled}
        loading={isApplying}
        loadingText={t('applying', { percent })}
        onClick={() => apply()}
      >
        {t('apply')}
      </Button>
    </HStack>
  );
}
