import { Button, HStack, SimpleGrid } from '@chakra-ui/react';
import { AudioLines, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { planRestriction } from '../../api/errors';
import { useViewer } from '../../api/viewer';
import { Modal } from '../../controls/modal';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { PagedList, usePagedQuery } from '../../controls/paged-list';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { RequireLogin } from '../account/require-login';
import { ImportButton } from './import-button';
import { NewProjectForm } from './new-project-form';
import { ProjectCard } from './project-card';
import { texts } from './texts';

const PROJECTS = graphql(`
  query Projects($page: PageInput!) {
    projects(page: $page) {
      total
      items {
        id
        revision
        title
        tempoBpm
        musicKey
        timeSignature
        trackCount
        status
        createdAt
        updatedAt
      }
    }
  }
`);

export default function ProjectsPage(): ReactNode {
  const t = useTexts(texts);
  const { user } = useViewer();
  const [isCreating, setCreating] = useState(false);
  const begin = (): void => {
    if (user?.plan === 'free') planRestriction({ feature: 'DAW_PROJECT' });
    else setCreating(true);
  };
  const newButton = (
    <HStack wrap="wrap">
      <ImportButton />
      <Button onClick={begin}>
        <Plus />
        {t('new')}
      </Button>
    </HStack>
  );
  return (
    <Page title={t('title')} description={t('description')} actions={user && newButton}>
      <RequireLogin>
        <ProjectList />
      </RequireLogin>
      <Modal isOpen={isCreating} onClose={() => setCreating(false)} title={t('new')}>
        <NewProjectForm />
      </Modal>
    </Page>
  );
}

function ProjectList(): ReactNode {
  const t = useTexts(texts);
  const [query, paging] = usePagedQuery(PROJECTS, 18);
  const empty = <Notice icon={AudioLines} title={t('empty')} description={t('emptyHint')} />;
  return (
    <PagedList failure={t('listFailed')} query={query} list={query.data?.projects} paging={paging} empty={empty}>
      {(projects) => (
        <SimpleGrid as="ul" columns={{ base: 1, md: 2, lg: 3 }} gap="4">
          {projects.map((project) => (
            <ProjectCard key={project.id} project={project} onChanged={() => query.refetch()} />
          ))}
        </SimpleGrid>
      )}
    </PagedList>
  );
}
