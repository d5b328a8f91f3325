import { Button, Stack } from '@chakra-ui/react';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useViewer } from '../../api/viewer';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { PagedList, usePagedQuery } from '../../controls/paged-list';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { JobRow } from './job-row';
import { texts } from './texts';

const JOBS = graphql(`
  query Jobs($page: PageInput!) {
    jobs(page: $page) {
      total
      items {
        ...ListedJob
      }
    }
  }
`);

export default function JobsPage(): ReactNode {
  const t = useTexts(texts);
  const { user } = useViewer();
  const toLinks = (
    <Button asChild variant="outline" colorPalette="gray" size="sm">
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
