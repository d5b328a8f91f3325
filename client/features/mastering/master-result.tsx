import { useQuery } from '@apollo/client/react';
import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { MasterReport } from '../../../audio/core/mastering/report';
import { LoadError, Loading } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import type { Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { ComparePlayer } from '../player/compare-player';
import { FindingsPanel } from './findings-panel';
import { LoudnessCards } from './loudness-cards';
import { texts } from './texts';
import { TonePanel } from './tone-panel';

const MASTER_RESULT = graphql(`
  query MasterResult($id: ID!) {
    job(id: $id) {
      id
      source {
        ...AudioSummary
      }
      output {
        ...AudioSummary
      }
      masterReport {
        before {
          integratedLufs
          loudnessRangeLu
          truePeakDbtp
        }
        after {
          integratedLufs
          loudnessRangeLu
          truePeakDbtp
        }
        reference {
          integratedLufs
          loudnessRangeLu
          truePeakDbtp
        }
        targetLufs
        ceilingDbtp
        stoppedShort
        widthBeforeDb
        widthAfterDb
        compressionDb
        limitingDb
        warnings
        spectra {
          frequenciesHz
          songDb
          goalDb
          masterDb
          midEqDb
          sideEqDb
        }
      }
    }
  }
`);

interface MasterResultProps {
  job: Job;
  onStartOver: () => void;
  /** The tool's own panel, such as its revision controls. */
  children?: (report: MasterReport) => ReactNode;
}

/** The result of any job that ends in a master. */
export function MasterResult({ job, onStartOver, children }: MasterResultProps): ReactNode {
  const t = useTexts(texts);
  const { data, error, refetch } = useQuery(MASTER_RESULT, { variables: { id: job.id } });
  if (error) return <LoadError error={error} onRetry={() => refetch()} />;
  if (!data) return <Loading />;

  const { source, output } = data.job;
  const report = data.job.masterReport as MasterReport;
  const isHandTuned = job.kind === 'PRO_MASTERING';
  const versions = [
    { label: t('original'), audio: source },
    { label: t('master'), audio: output },
  ].flatMap(({ label, audio }) => (audio ? [{ label, audio }] : []));
  return (
    <>
      <Panel gap="5">
        <ResultHeader job={job} message={t('done')} onStartOver={onStartOver} />
        <ComparePlayer versions={versions} />
      </Panel>
      <LoudnessCards report={report} />
      <Grid
        templateColumns={{ base: '1fr', lg: 'repeat(3, 1fr)' }}
        gap="4"
        css={{ '& > :first-of-type': { gridColumn: { lg: 'span 2' } } }}
      >
        <TonePanel report={report} isHandTuned={isHandTuned} />
        <FindingsPanel report={report} isHandTuned={isHandTuned} />
      </Grid>
      {children?.(report)}
    </>
  );
}
