import { useQuery } from '@apollo/client/react';
import { Grid, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { Headphones } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MasterReport } from '../../../audio/core/mastering/report';
import { LoadError, Loading } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { CheckUpPanel } from '../check-up/check-up-panel';
import { DownloadList } from '../jobs/download-list';
import { isActive, type Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { CostPanel } from './cost-panel';
import { WhatElseToFix, WhatWasDonePanel } from './findings-panel';
import { LoudnessCards } from './loudness-cards';
import { MasterNotices } from './master-notices';
import { MasterPlayer } from './master-player';
import { StreamingPanel } from './streaming-panel';
import { texts } from './texts';
import { TonePanel } from './tone-panel';

const MASTER_SOURCE = graphql(`
  query MasterSource($id: ID!) {
    job(id: $id) {
      id
      source {
        ...AudioSummary
      }
    }
  }
`);

const MASTER_RESULT = graphql(`
  query MasterResult($id: ID!) {
    job(id: $id) {
      id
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
        engineVersion
        findings {
          ...FindingFacts
        }
        checked
        unchecked {
          code
          reason
        }
        changes {
          kind
          fromHz
          toHz
          atHz
          amountDb
          cause
        }
        loudness {
          slowGainDb
          clippingDb
          cost {
            grade
            noiseToMaskDb
            pumpingDb
          }
          cleaner {
            targetLufs
            cost {
              grade
            }
          }
        }
        instrumental {
          offsetSeconds
          levelMatchDb
          after {
            integratedLufs
          }
        }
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
  /** Starts the master as soon as it can be heard. */
  autoPlay?: boolean;
  /** What was mastered, where that is not the job's own source. */
  before?: { label: string; audio: AudioSummaryFragment };
  /** In the player's panel, after the list of files. */
  underFiles?: ReactNode;
  /** Under the player's panel. */
  afterPlayer?: ReactNode;
  /** The tool's own panel, such as its revision controls. */
  children?: (report: MasterReport) => ReactNode;
}

function PreviewHeader({ job, seconds }: { job: Job; seconds: number }): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack gap="1" pb="5" borderBottomWidth="1px">
      <HStack role="status" gap="1.5" color="accent.fg" fontSize="sm" fontWeight="semibold">
        <Headphones size={16} />
        {t('preview')}
      </HStack>
      <Heading size="xl">{job.title}</Heading>
      <Text fontSize="sm" color="fg.muted">
        {t('previewHint', { seconds })}
      </Text>
    </Stack>
  );
}

/** The result of any job that ends in a master; before that its preview, once it has one. */
export function MasterResult({
  job,
  onStartOver,
  autoPlay,
  before,
  underFiles,
  afterPlayer,
  children,
}: MasterResultProps): ReactNode {
  const t = useTexts(texts);
  const variables = { id: job.id };
  const song = useQuery(MASTER_SOURCE, { variables });
  const result = useQuery(MASTER_RESULT, { variables, skip: isActive(job) });
  const failed = [song, result].find(({ error }) => error);
  if (failed) return <LoadError error={failed.error} onRetry={() => failed.refetch()} />;
  if (!song.data || !(result.data || job.preview)) return isActive(job) ? null : <Loading />;

  const report = result.data?.job.masterReport as MasterReport | undefined;
  const source = before?.audio ?? song.data.job.source;
  const output = result.data?.job.output;
  const isHandTuned = job.kind === 'PRO_MASTERING';
  return (
    <>
      <Panel gap="5">
        {isActive(job) ? (
          <PreviewHeader job={job} seconds={job.preview!.durationSeconds} />
        ) : (
          <ResultHeader job={job} message={t('done')} onStartOver={onStartOver} />
        )}
        <MasterPlayer job={job} source={source} sourceLabel={before?.label} output={output} autoPlay={autoPlay} />
        {report && <MasterNotices report={report} />}
        {report && <DownloadList job={job} />}
        {underFiles}
      </Panel>
      {afterPlayer}
      {report && (
        <>
          <LoudnessCards report={report} />
          <Grid templateColumns={{ base: '1fr', lg: 'repeat(3, 1fr)' }} gap="4">
            <Grid gridColumn={{ lg: 'span 2' }} minWidth="0">
              <TonePanel report={report} isHandTuned={isHandTuned} />
            </Grid>
            <Grid templateRows="1fr" rowGap="4">
              <WhatWasDonePanel report={report} />
              {report.loudness && <CostPanel loudness={report.loudness} />}
            </Grid>
          </Grid>
          <CheckUpPanel report={report} audioId={source?.id} isHandTuned={isHandTuned}>
            <WhatElseToFix report={report} />
          </CheckUpPanel>
          {children?.(report)}
          {output && <StreamingPanel jobId={job.id} master={output} isLossy={job.outputFormat.startsWith('mp3')} />}
        </>
      )}
    </>
  );
}
