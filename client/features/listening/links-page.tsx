import { Button, SimpleGrid } from '@chakra-ui/react';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { loginDialog } from '../../api/errors';
import { useViewer } from '../../api/viewer';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { PagedList, usePagedQuery } from '../../controls/paged-list';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts as accountTexts } from '../account/texts';
import { LinkCard } from './link-card';
import { ownerTexts } from './owner-texts';

const LISTENING_LINKS = graphql(`
  query ListeningLinks($page: PageInput!) {
    listeningLinks(page: $page) {
      total
      items {
        ...OwnLink
      }
    }
  }
`);

export default function LinksPage(): ReactNode {
  const t = useTexts(ownerTexts);
  const [query, paging] = usePagedQuery(LISTENING_LINKS);
  const { isLoading, user } = useViewer();
  // The mail about a new comment leads here, often in a browser that has never logged in.
  const empty =
    !user && !isLoading ? (
      <Notice icon={Share2} title={t('loggedOut')} description={t('loggedOutHint')}>
        <Button onClick={() => loginDialog('logIn')}>{accountTexts.t('logIn')}</Button>
      </Notice>
    ) : (
      <Notice icon={Share2} title={t('empty')} description={t('emptyHint')}>
        <Button asChild>
          <Link to="/jobs">{t('toJobs')}</Link>
        </Button>
      </Notice>
    );
  return (
    <Page title={t('title')} description={t('description')}>
      <PagedList query={query} list={query.data?.listeningLinks} paging={paging} empty={empty}>
        {(links) => (
          <SimpleGrid as="ul" columns={{ base: 1, md: 2 }} gap="4">
            {links.map((link) => (
              <LinkCard key={link.id} link={link} />
            ))}
          </SimpleGrid>
        )}
      </PagedList>
    </Page>
  );
}
