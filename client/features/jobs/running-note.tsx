import { useQuery } from '@apollo/client/react';
import { Link, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect } from 'react';
import { Link as RouterLink } from 'react-router';
import { apollo } from '../../api/apollo';
import { graphql } from '../../generated';
import type { JobKind } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { isActive, jobPath, useLiveJob } from './job';
import { texts } from './texts';

const NEWEST_JOB = graphql(`
  query NewestJob($kind: JobKind!) {
    jobs(kinds: [$kind], page: { limit: 1 }) {
      items {
        ...JobState
      }
    }
  }
`);

/** Someone who comes back to a form by Back, or in another tab, might otherwise pay for the same job again. */
export function RunningNote({ kind }: { kind: JobKind }): ReactNode {
  const t = useTexts(texts);
  const found = useQuery(NEWEST_JOB, { variables: { kind }, fetchPolicy: 'no-cache' }).data?.jobs.items[0];
  const job = useLiveJob(found);
  const hasJustCompleted = job !== found && job?.status === 'COMPLETED';
  useEffect(() => {
    // Starting again may now be a free revision.
    if (hasJustCompleted)
      apollo
        .refetchQueries({ include: 'active', onQueryUpdated: ({ queryName }) => queryName === 'RevisableJob' })
        .catch(() => {});
  }, [hasJustCompleted]);
  if (!job || !(isActive(job) || hasJustCompleted)) return null;
  return (
    <Text color={hasJustCompleted ? 'fg.muted' : 'fg.warning'} textAlign="center">
      {t(hasJustCompleted ? 'justCompleted' : 'alreadyRunning', { title: job.title })}{' '}
      <Link asChild variant="underline">
        <RouterLink to={jobPath(job)}>{t('seeJob')}</RouterLink>
      </Link>
    </Text>
  );
}
