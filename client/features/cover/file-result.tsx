import { useQuery } from '@apollo/client/react';
import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { usePlayer } from '../../audio/use-player';
import { Unloaded } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import type { Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { Transport } from '../player/transport';
import { describeVocalWork, TREATED_VOCAL } from '../vocal/describe';
import { texts } from './texts';

const OutputPlayer = ({ audio }: { audio: AudioSummaryFragment }): ReactNode => (
  <Transport player={usePlayer([audio])} audio={audio} />
);

/** A key change or a vocal treatment, opened from the history. */
export function FileResult({ job, onStartOver }: { job: Job; onStartOver: () => void }): ReactNode {
  const t = useTexts(texts);
  const query = useQuery(TREATED_VOCAL, { variables: { id: job.id }, fetchPolicy: 'network-only' });
  const { output, vocalReport } = query.data?.job ?? {};
  if (!output) return <Unloaded query={query} />;
  return (
    <Panel gap="5">
      <ResultHeader job={{ ...job, title: output.name }} message={t('fileDone')} onStartOver={onStartOver} />
      <OutputPlayer audio={output} />
      {vocalReport && <Text fontSize="sm" color="fg.muted" children={describeVocalWork(vocalReport).join(' ')} />}
    </Panel>
  );
}
