import { skipToken, useQuery } from '@apollo/client/react';
import { Flex, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { describeError } from '../../api/errors';
import { ProgressBar } from '../../controls/progress-bar';
import { graphql } from '../../generated';
import { formatDateTime, formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { DownloadMenu } from '../jobs/download-menu';
import { formatLabel } from '../jobs/formats';
import { isActive, type Job, jobError } from '../jobs/job';
import { CancelButton } from '../jobs/job-progress';
import { ReleaseButtons } from '../jobs/release-buttons';
import { texts as jobTexts } from '../jobs/texts';
import { texts } from './texts';

const RENDER_FACTS = graphql(`
  query MixRenderFacts($id: ID!) {
    job(id: $id) {
      id
      renderReport {
        clipped
      }
      output {
        id
        integratedLufs
        truePeakDbtp
      }
    }
  }
`);

/** A mix's render on one line, so that the editor stays in use while it runs. */
export function RenderBar({ job, isOutdated }: { job: Job; isOutdated: boolean }): ReactNode {
  const t = useTexts(texts);
  const isDone = job.status === 'COMPLETED';
  const { output, renderReport } =
    useQuery(RENDER_FACTS, isDone ? { variables: { id: job.id } } : skipToken).data?.job ?? {};
  if (job.status === 'CANCELLED') return null;

  const facts = [
    job.subjectRevision && t('revision', { revision: job.subjectRevision }),
    formatLabel(job.outputFormat),
    output?.integratedLufs != null && `${formatNumber(output.integratedLufs)} LUFS`,
    output?.truePeakDbtp != null && `${formatNumber(output.truePeakDbtp)} dBTP`,
    job.isExpired ? jobTexts.t('expired') : formatDateTime(job.finishedAt ?? job.createdAt),
  ];
  return (
    <Flex
      as="section"
      aria-label={t('render')}
      layerStyle="panel"
      px="4"
      py="3"
      gapX="6"
      gapY="3"
      align="center"
      wrap="wrap"
    >
      <Stack gap="0.5" flex="1 1 16rem" fontSize="sm">
        <Text role="status" fontWeight="semibold" color={job.status === 'FAILED' ? 'fg.error' : 'fg'}>
          {t(isDone ? 'rendered' : isActive(job) ? 'status.RENDERING' : 'renderFailed')}
        </Text>
        {isActive(job) ? (
          <ProgressBar py="2" label={jobTexts.t('progress')} percent={job.status === 'QUEUED' ? null : job.progress} />
        ) : (
          <Text color="fg.muted">
            {isDone ? facts.filter(Boolean).join(' · ') : describeError(jobError(job))}
            {isDone && isOutdated && <Text as="span" color="fg.warning">{` · ${t('outdated')}`}</Text>}
          </Text>
        )}
        {isDone && renderReport?.clipped && <Text color="fg.warning">{t('clipped')}</Text>}
      </Stack>
      {isActive(job) && <CancelButton jobId={job.id} />}
      {job.downloadUrl && (
        <HStack wrap="wrap">
          <ReleaseButtons job={job} />
          <DownloadMenu job={job} />
        </HStack>
      )}
    </Flex>
  );
}
