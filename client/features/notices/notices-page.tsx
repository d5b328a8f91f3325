import { Button, Link } from '@chakra-ui/react';
import { Megaphone, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useViewer } from '../../api/viewer';
import { Notice } from '../../controls/notice';
import { Page, Panel } from '../../controls/page';
import { PagedList, usePagedQuery } from '../../controls/paged-list';
import { Row, Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import { formatDate } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { Tags } from './notice';
import { texts } from './texts';

const NOTICES = graphql(`
  query Notices($page: PageInput!) {
    notices(page: $page) {
      total
      items {
        id
        title
        tags
        views
        createdAt
      }
    }
  }
`);

export default function NoticesPage(): ReactNode {
  const t = useTexts(texts);
  const [query, paging] = usePagedQuery(NOTICES);
  const write = useViewer().user?.isAdmin && (
    <Button asChild>
      <RouterLink to="new">
        <Plus />
        {t('write')}
      </RouterLink>
    </Button>
  );
  return (
    <Page title={t('title')} description={t('description')} actions={write}>
      <PagedList
        query={query}
        list={query.data?.notices}
        paging={paging}
        empty={<Notice icon={Megaphone} title={t('none')} />}
      >
        {(notices) => (
          <Panel>
            <Rows>
              {notices.map(({ id, title, tags, views, createdAt }) => (
                <Row
                  key={id}
                  title={
                    <Link asChild color="fg">
                      <RouterLink to={id}>{title}</RouterLink>
                    </Link>
                  }
                  badges={<Tags tags={tags} />}
                  details={[formatDate(createdAt), t('views', { count: views })]}
                />
              ))}
            </Rows>
          </Panel>
        )}
      </PagedList>
    </Page>
  );
}
