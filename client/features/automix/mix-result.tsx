import { useQuery } from '@apollo/client/react';
import { Button, Flex, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { LoadError, Loading } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import type { Job } from '../jobs/job';
import { NextSteps } from '../jobs/next-steps';
import { ResultHeader } from '../jobs/result-header';
import { MasterResult } from '../mastering/master-result';
import { ComparePlayer } from '../player/compare-player';
import { DecisionsPanel } from './decisions-panel';
import { ChainRevision, GenreRevision } from './revise-panels';
import { separationTexts } from './separation-texts';
import { StemsResult } from './stems-result';
import { texts } from './texts';

const AUTOMIX_RESULT = graphql(`
  query AutomixResult($id: ID!) {
    job(id: $id) {
      id
      revisionsLeft
      source {
        ...AudioSummary
      }
      reference {
        id
      }
      output {
        ...AudioSummary
      }
      mixReport {
        ...MixFacts
        targetLufs
        vocalLevelDb
        wantsInstrumental
        unmastered {
          ...AudioSummary
        }
        stems {
          audioId
          name
          role
          steps
        }
      }
      separationReport {
        ...SeparatedStems
      }
    }
  }
`);

const UNMASTERED_LINK = graphql(`
  query UnmasteredLink($id: ID!) {
    job(id: $id) {
      mixReport {
        unmasteredUrl
      }
    }
  }
`);

function UnmasteredMix({ jobId, audioId }: { jobId: string; audioId: string }): ReactNode {
  const t = useTexts(texts);
  const [download, isAsking] = useAction(async () => {
    const { data } = await apollo.query({ query: UNMASTERED_LINK, variables: { id: jobId }, fetchPolicy: 'no-cache' });
    const href = data?.job.mixReport?.unmasteredUrl;
    if (!href) throw new CodedError('DOWNLOAD_FAILED');
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  });
  return (
    <Flex px="4" py="2.5" gap="2" align="center" fontSize="sm" bg="bg.subtle" borderRadius="l2">
      <Flex flex="1" gapX="4" wrap="wrap" color="fg.muted">
        <Text fontWeight="semibold" color="fg" flexBasis={{ base: 'full', sm: '48' }} children={t('unmastered')} />
        {t('unmasteredHint')}
      </Flex>
      <NextSteps from={audioId} isMix isCompact size="xs" />
      <Button size="xs" variant="surface" loading={isAsking} aria-label={t('getUnmastered')} onClick={() => download()}>
        <Download />
        {t('get')}
      </Button>
    </Flex>
  );
}

interface MixResultProps {
  job: Job;
  onStartOver: () => void;
  onRevised: (jobId: string) => void;
}

/** The result of AI Mixing, as stems or a mix, or of a Mixing Chain. */
export function MixResult({ job, onStartOver, onRevised }: MixResultProps): ReactNode {
  const t = useTexts(separationTexts);
  const { data, error, refetch } = useQuery(AUTOMIX_RESULT, { variables: { id: job.id }, fetchPolicy: 'network-only' });
  if (error) return <LoadError error={error} onRetry={() => refetch()} />;
  if (!data) return <Loading />;

  const { source, reference, output, mixReport, separationReport, revisionsLeft } = data.job;
  const revisable = { job, revisionsLeft, onRevised };
  if (!separationReport) {
    const { unmastered, wantsInstrumental } = mixReport!;
    const lacksInstrumental = wantsInstrumental && !job.downloads.some(({ isInstrumental }) => isInstrumental);
    return (
      <MasterResult
        job={job}
        onStartOver={onStartOver}
        before={unmastered ? { label: texts.t('beforeMastering'), audio: unmastered } : undefined}
        underFiles={
          <>
            {unmastered && <UnmasteredMix jobId={job.id} audioId={unmastered.id} />}
            {lacksInstrumental && <Text fontSize="sm" color="fg.warning" children={texts.t('noInstrumental')} />}
          </>
        }
        afterPlayer={
          <>
            <DecisionsPanel jobId={job.id} report={mixReport!} opensUnmastered={!unmastered} />
            <ChainRevision {...revisable} report={mixReport!} hasReference={Boolean(reference)} />
          </>
        }
      />
    );
  }
  if (!mixReport) {
    return (
      <>
        <StemsResult job={job} report={separationReport} songId={source?.id} onStartOver={onStartOver} />
        {job.outputFormat !== 'stem-2' && <GenreRevision {...revisable} />}
      </>
    );
  }
  const versions = [
    { label: t('original'), audio: source },
    { label: t('mixed'), audio: output },
  ].flatMap(({ label, audio }) => (audio ? [{ label, audio }] : []));
  return (
    <>
      <Panel gap="5">
        <ResultHeader job={job} message={t('mixDone')} onStartOver={onStartOver} />
        <ComparePlayer versions={versions} />
        {separationReport.method === 'signal' && <Text fontSize="xs" color="fg.subtle" children={t('bySignal')} />}
      </Panel>
      <DecisionsPanel jobId={job.id} report={mixReport} />
      <GenreRevision {...revisable} used={mixReport.genre} />
    </>
  );
}
