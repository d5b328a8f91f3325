import { useQuery } from '@apollo/client/react';
import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import type { GenreChoice } from '../../../audio/core/automix/genres';
import { apollo } from '../../api/apollo';
import { useToolCost } from '../../api/catalog';
import { useAction } from '../../api/use-action';
import { LoadError, Loading } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { CostNote } from '../jobs/cost-note';
import type { Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { MasterResult } from '../mastering/master-result';
import { ComparePlayer } from '../player/compare-player';
import { DecisionsPanel } from './decisions-panel';
import { GenreField } from './genre-field';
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
      output {
        ...AudioSummary
      }
      mixReport {
        genre
        isGenreChosen
        bpm
        silentStems
        stems {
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

const REVISE_AUTOMIX = graphql(`
  mutation ReviseAutomix($input: ReviseAutomixInput!) {
    reviseAutomix(input: $input) {
      id
    }
  }
`);

interface MixResultProps {
  job: Job;
  onStartOver: () => void;
  onRevised: (jobId: string) => void;
}

function RevisePanel({
  job,
  onRevised,
  used,
  revisionsLeft,
}: Omit<MixResultProps, 'onStartOver'> & { used?: string; revisionsLeft: number }): ReactNode {
  const t = useTexts(texts);
  const cost = useToolCost(job.kind === 'MIXING_CHAIN' ? 'MIXING_CHAIN' : 'AI_MIXING');
  const isFree = revisionsLeft > 0;
  const [genre, setGenre] = useState((used ?? 'auto') as GenreChoice);
  const [revise, isRevising] = useAction(async (genre: GenreChoice) => {
    const variables = { input: { jobId: job.id, genre } };
    onRevised((await apollo.mutate({ mutation: REVISE_AUTOMIX, variables })).data!.reviseAutomix.id);
  });
  return (
    <Panel title={t(used ? 'revise' : 'mixStems')}>
      <Flex gap="4" wrap="wrap" align="center">
        <Box flex="1 1 16rem">
          <GenreField value={genre} onChange={setGenre} />
        </Box>
        <Button
          variant="surface"
          disabled={genre === used || (!isFree && cost === undefined)}
          loading={isRevising}
          onClick={() => revise(genre)}
        >
          {t(used ? 'mixAgain' : 'mixNow')}{' '}
          {isFree ? t('freeLeft', { count: revisionsLeft }) : <CostNote cost={cost} />}
        </Button>
      </Flex>
    </Panel>
  );
}

/** The result of AI Mixing, as stems or a mix, or of a Mixing Chain. */
export function MixResult({ job, onStartOver, onRevised }: MixResultProps): ReactNode {
  const t = useTexts(separationTexts);
  const { data, error, refetch } = useQuery(AUTOMIX_RESULT, { variables: { id: job.id }, fetchPolicy: 'network-only' });
  if (error) return <LoadError error={error} onRetry={() => refetch()} />;
  if (!data) return <Loading />;

  const { source, output, mixReport, separationReport, revisionsLeft } = data.job;
  const versions = [
    { label: t('original'), audio: source },
    { label: t('mixed'), audio: output },
  ].flatMap(({ label, audio }) => (audio ? [{ label, audio }] : []));
  return (
    <>
      {!separationReport && <MasterResult job={job} onStartOver={onStartOver} />}
      {separationReport && !mixReport && <StemsResult job={job} report={separationReport} onStartOver={onStartOver} />}
      {separationReport && mixReport && (
        <Panel gap="5">
          <ResultHeader job={job} message={t('mixDone')} onStartOver={onStartOver} />
          <ComparePlayer versions={versions} />
          {separationReport.method === 'signal' && <Text fontSize="xs" color="fg.subtle" children={t('bySignal')} />}
        </Panel>
      )}
      {mixReport && <DecisionsPanel jobId={job.id} report={mixReport} />}
      {job.outputFormat !== 'stem-2' && (
        <RevisePanel job={job} onRevised={onRevised} used={mixReport?.genre} revisionsLeft={revisionsLeft} />
      )}
    </>
  );
}
