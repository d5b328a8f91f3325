import { useQuery } from '@apollo/client/react';
import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Headphones } from 'lucide-react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { describeError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Unloaded } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { ProgressBar } from '../../controls/progress-bar';
import { graphql } from '../../generated';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { isActive, jobError, useJob } from '../jobs/job';
import { separationTexts } from './separation-texts';
import { StemPlayer } from './stem-player';

const START_PASSAGE = graphql(`
  mutation StartSeparationPassage($input: StartSeparationPassageInput!) {
    startSeparationPassage(input: $input) {
      id
    }
  }
`);

const PASSAGE = graphql(`
  query SeparationPassage($id: ID!) {
    job(id: $id) {
      id
      separationReport {
        ...SeparatedStems
      }
    }
  }
`);

const NO_PASSAGES: Record<string, string> = {};

function PassagePlayer({ jobId }: { jobId: string }): ReactNode {
  const t = useTexts(separationTexts);
  const query = useQuery(PASSAGE, { variables: { id: jobId } });
  const report = query.data?.job.separationReport;
  if (!report) return <Unloaded query={query} />;
  return (
    <StemPlayer isLooping report={report}>
      <Text fontSize="sm" color="fg.muted">
        {t('passageFrom', { time: formatDuration(report.startSeconds) })}
      </Text>
    </StemPlayer>
  );
}

function Passage({ jobId, offer }: { jobId: string; offer: ReactNode }): ReactNode {
  const t = useTexts(separationTexts);
  const { job, error } = useJob(jobId);
  if (job?.status === 'COMPLETED' && !job.isExpired) return <PassagePlayer jobId={jobId} />;
  if (error || (job && !isActive(job))) {
    return (
      <>
        {job?.status === 'FAILED' && (
          <Text role="alert" fontSize="sm" color="fg.error" children={describeError(jobError(job))} />
        )}
        {offer}
      </>
    );
  }
  const isRunning = job?.status === 'RUNNING';
  const status = t(job?.status === 'QUEUED' ? 'passageQueued' : 'makingPassage');
  return (
    <Stack gap="2">
      <ProgressBar label={status} percent={isRunning && job.progress ? job.progress : null} />
      <Text role="status" fontSize="sm" color="fg.muted" children={status} />
    </Stack>
  );
}

/** A free trial of these stems on a passage of this song. */
export function PassagePanel({ audioId, outputFormat }: { audioId: string; outputFormat: string }): ReactNode {
  const t = useTexts(separationTexts);
  const [jobIds, setJobIds] = useDraft('separation.passages', NO_PASSAGES);
  const key = `${audioId} ${outputFormat}`;
  const [start, isStarting] = useAction(async () => {
    const { data } = await apollo.mutate({ mutation: START_PASSAGE, variables: { input: { audioId, outputFormat } } });
    setJobIds((known) => ({ ...known, [key]: data!.startSeparationPassage.id }));
  });
  const offer = (
    <Flex align="center" gapX="5" gapY="2" wrap="wrap">
      <Button variant="surface" loading={isStarting} onClick={() => start()}>
        <Headphones />
        {t('hearPassage')}
      </Button>
      <Text flex="1 1 14rem" fontSize="sm" color="fg.muted" children={t('passageHint')} />
    </Flex>
  );
  return (
    <Panel title={t('passage')}>
      {jobIds[key] ? <Passage key={jobIds[key]} jobId={jobIds[key]} offer={offer} /> : offer}
    </Panel>
  );
}
