import { useQuery } from '@apollo/client/react';
import { Badge, Button, HStack, IconButton, LinkBox, LinkOverlay, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { AudioLines, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { apollo } from '../../api/apollo';
import { planRestriction } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { useViewer } from '../../api/viewer';
import { ConfirmDialog, Modal } from '../../controls/modal';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { PagedList, usePaging } from '../../controls/paged-list';
import { graphql } from '../../generated';
import type { ProjectsQuery } from '../../generated/graphql';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { RequireLogin } from '../account/require-login';
import { discardDrafts } from '../editor/state/drafts';
import { NewProjectForm } from './new-project-form';
import { keyName, texts } from './texts';

const PROJECTS = graphql(`
  query Projects($page: PageInput!) {
    projects(page: $page) {
      total
      items {
        id
        title
        bpm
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

const DELETE_PROJECT = graphql(`
  mutation DeleteProject($id: ID!) {
    deleteProject(id: $id)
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
    <Button onClick={begin}>
      <Plus />
      {t('new')}
    </Button>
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
  const paging = usePaging(18);
  const query = useQuery(PROJECTS, { variables: { page: paging.input }, fetchPolicy: 'cache-and-network' });
  const empty = <Notice icon={AudioLines} title={t('empty')} description={t('emptyHint')} />;
  return (
    <PagedList query={query} list={query.data?.projects} paging={paging} empty={empty}>
      {(projects) => (
        <SimpleGrid as="ul" columns={{ base: 1, md: 2, lg: 3 }} gap="4">
          {projects.map((project) => (
            <ProjectCard key={project.id} project={project} />
          ))}
        </SimpleGrid>
      )}
    </PagedList>
  );
}

function ProjectCard({ project }: { project: ProjectsQuery['projects']['items'][number] }): ReactNode {
  const t = useTexts(texts);
  const { id, title, bpm, musicKey, timeSignature, trackCount, status } = project;
  const [isAsking, setAsking] = useState(false);
  const [remove, isRemoving] = useAction(async () => {
    await apollo.mutate({
      mutation: DELETE_PROJECT,
      variables: { id },
      refetchQueries: [PROJECTS],
      awaitRefetchQueries: true,
    });
    discardDrafts(id);
  });
  return (
    <LinkBox
      as="li"
      layerStyle="panel"
      p="5"
      minWidth="0"
      transition="border-color 0.15s"
      _hover={{ borderColor: 'accent.solid' }}
    >
      <HStack justify="space-between">
        <LinkOverlay asChild fontSize="lg" fontWeight="semibold" truncate>
          <Link to={`/daw/pro/${id}`}>{title}</Link>
        </LinkOverlay>
        <Badge colorPalette={status === 'ACTIVE' ? 'accent' : 'gray'}>{t(`status.${status}`)}</Badge>
      </HStack>
      <Text mt="1" fontSize="sm" color="fg.muted">
        {[t('trackCount', { count: trackCount }), `${bpm} ${t('bpm')}`, keyName(musicKey), timeSignature].join(' · ')}
      </Text>
      <HStack mt="4" pt="3" borderTopWidth="1px" justify="space-between">
        <Stack gap="0.5" fontSize="xs" color="fg.subtle">
          <Text>{t('updatedAt', { time: formatDateTime(project.updatedAt) })}</Text>
          <Text>{t('createdAt', { time: formatDateTime(project.createdAt) })}</Text>
        </Stack>
        <IconButton
          size="sm"
          variant="ghost"
          colorPalette="gray"
          zIndex="1"
          aria-label={t('deleteNamed', { title })}
          loading={isRemoving}
          onClick={() => setAsking(true)}
        >
          <Trash2 />
        </IconButton>
      </HStack>
      <ConfirmDialog
        isOpen={isAsking}
        onClose={() => setAsking(false)}
        title={t('deleteQuestion', { title })}
        confirmLabel={t('delete')}
        onConfirm={remove}
      >
        {t('deleteHint')}
      </ConfirmDialog>
    </LinkBox>
  );
}
