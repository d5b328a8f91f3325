import { Badge, Button, Flex, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { describeError } from '../../api/errors';
import { useViewer } from '../../api/viewer';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { PagedList, usePagedQuery } from '../../controls/paged-list';
import { graphql } from '../../generated';
import type { JobsQuery } from '../../generated/graphql';
import { formatDateTime, formatNumber } from '../../i18n/format';
import { genreTexts } from '../../i18n/genre-texts';
import { useTexts } from '../../i18n/texts';
import { findingTexts } from '../check-up/finding-texts';
import { DownloadButton } from './download-menu';
import { formatLabel } from './formats';
import { isActive, jobError, jobPath, useLiveJob } from './job';
import { CancelButton } from './job-progress';
import { kindTexts } from './kinds';
import { ReleaseButtons } from './release-buttons';
import { texts } from './texts';
import { VersionBadge } from './version-badge';

const JOBS = graphql(`
  query Jobs($page: PageInput!) {
    jobs(page: $page) {
      total
      items {
        ...JobState
        genre
        reference {
          id
          name
        }
        masteringSettings {
          character
        }
        renderReport {
          stemNames
        }
      }
    }
  }
`);

const ROW_BUTTON = { variant: 'outline', colorPalette: 'gray', size: 'sm' } as const;
const STATUS_COLORS = { QUEUED: 'gray', RUNNING: 'accent', COMPLETED: 'accent', FAILED: 'red', CANCELLED: 'gray' };

export default function JobsPage(): ReactNode {
  const t = useTexts(texts);
  const { user } = useViewer();
  const toLinks = (
    <Button asChild {...ROW_BUTTON}>
      <RouterLink to="/links">{t('links')}</RouterLink>
    </Button>
  );
  return (
    <Page title={t('title')} description={t(user ? 'description' : 'visitorDescription')} actions={toLinks}>
      <JobList />
    </Page>
  );
}

export function JobList(): ReactNode {
  const t = useTexts(texts);
  const [query, paging] = usePagedQuery(JOBS);
  const empty = (
    <Notice icon={History} title={t('empty')} description={t('emptyHint')}>
      <Button asChild>
        <RouterLink to="/mastering/ai">{t('startMastering')}</RouterLink>
      </Button>
    </Notice>
  );
  return (
    <PagedList query={query} list={query.data?.jobs} paging={paging} empty={empty}>
      {(jobs) => (
        <Stack as="ul" layerStyle="panel" gap="0" divideY="1px">
          {jobs.map((job) => (
            <JobRow key={job.id} listed={job} />
          ))}
        </Stack>
      )}
    </PagedList>
  );
}

type ListedJob = JobsQuery['jobs']['items'][number];

/** What tells a result from others of the same song. */
function settingsOf({ genre, reference, masteringSettings }: ListedJob): (string | false | null | undefined)[] {
  const character = `character.${masteringSettings?.character}`;
  return [
    reference
      ? texts.t('byReference', { name: reference.name })
      : genre && genreTexts.has(genre) && genreTexts.t(genre),
    character !== 'character.balanced' && findingTexts.has(character) && findingTexts.t(character),
  ];
}

function JobRow({ listed }: { listed: ListedJob }): ReactNode {
  const t = useTexts(texts);
  const job = useLiveJob(listed);
  const stemCount = listed.renderReport?.stemNames.length;
  const [file, instrumental] = job.downloads;
  const details = [
    kindTexts.t(`name.${job.kind}`),
    ...settingsOf(listed),
    file?.integratedLufs != null && `${formatNumber(file.integratedLufs)}\u00a0LUFS`,
    stemCount && t('stems', { count: stemCount }),
    formatLabel(job.outputFormat),
    formatDateTime(job.createdAt),
  ];
  return (
    <Flex
      as="li"
      px={{ base: '4', md: '6' }}
      py="4"
      gapX="5"
      gapY="2"
      align="center"
      justify="space-between"
      wrap="wrap"
    >
      <Stack gap="1" flex="1 1 18rem" minWidth="0">
        <HStack fontWeight="semibold">
          <Link asChild color="fg" display="block" truncate>
            <RouterLink to={jobPath(job)}>{job.title}</RouterLink>
          </Link>
          <VersionBadge job={job} />
          <Badge colorPalette={job.isExpired ? 'gray' : STATUS_COLORS[job.status]}>
            {job.isExpired ? t('expired') : t(`status.${job.status}`)}
            {job.status === 'RUNNING' && ` ${Math.floor(job.progress)}%`}
          </Badge>
          {job.origin === 'REVISION' && <Badge colorPalette="gray">{t('revision')}</Badge>}
        </HStack>
        <Text fontSize="sm" color="fg.muted">
          {details.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      <Text fontSize="sm" color="fg.subtle">
        {job.status === 'FAILED' && describeError(jobError(job))}
        {job.downloadUrl && job.expiresAt && t('keptUntil', { time: formatDateTime(job.expiresAt) })}
      </Text>
      {isActive(job) && <CancelButton jobId={job.id} />}
      {file && (
        <HStack>
          <ReleaseButtons job={job} isCompact size="sm" />
          {instrumental && (
            <DownloadButton job={job} isInstrumental aria-label={t('getFile', { name: 'Inst.' })} {...ROW_BUTTON}>
              Inst.
            </DownloadButton>
          )}
          <DownloadButton job={job} {...ROW_BUTTON} />
        </HStack>
      )}
    </Flex>
  );
}
