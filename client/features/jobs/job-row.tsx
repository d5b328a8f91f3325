import { Badge, Flex, HStack, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { describeError } from '../../api/errors';
import { graphql } from '../../generated';
import type { ListedJobFragment } from '../../generated/graphql';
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

graphql(`
  fragment ListedJob on Job {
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
`);

const ROW_BUTTON = { variant: 'outline', colorPalette: 'gray', size: 'sm' } as const;
const STATUS_COLORS = { QUEUED: 'gray', RUNNING: 'accent', COMPLETED: 'accent', FAILED: 'red', CANCELLED: 'gray' };

/** What tells a result from others of the same song. */
function settingsOf({ genre, reference, masteringSettings }: ListedJobFragment): (string | false | null | undefined)[] {
  const character = `character.${masteringSettings?.character}`;
  return [
    reference
      ? texts.t('byReference', { name: reference.name })
      : genre && genreTexts.has(genre) && genreTexts.t(genre),
    character !== 'character.balanced' && findingTexts.has(character) && findingTexts.t(character),
  ];
}

export function JobRow({ listed }: { listed: ListedJobFragment }): ReactNode {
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
        <HStack wrap="wrap">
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
