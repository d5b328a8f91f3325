import { Badge, HStack, LinkBox, LinkOverlay, Stack, Text } from '@chakra-ui/react';
import { Archive, ArchiveRestore, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { apollo } from '../../api/apollo';
import { failedAt } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { DeleteButton } from '../../controls/confirm-button';
import { ToolButton } from '../../controls/tool-button';
import { graphql } from '../../generated';
import type { ProjectsQuery } from '../../generated/graphql';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { emptyOutbox } from '../../sync/outbox';
import { discardOlderDrafts } from '../editor/state/older-drafts';
import { duplicateProject } from './duplicate';
import { keyName, texts } from './texts';

const DELETE_PROJECT = graphql(`
  mutation DeleteProject($id: ID!) {
    deleteProject(id: $id)
  }
`);

const SET_PROJECT_STATUS = graphql(`
  mutation SetProjectStatus($input: SaveProjectInput!) {
    saveProject(input: $input) {
      id
    }
  }
`);

interface ProjectCardProps {
  project: ProjectsQuery['projects']['items'][number];
  onChanged: () => Promise<unknown>;
}

export function ProjectCard({ project, onChanged }: ProjectCardProps): ReactNode {
  const t = useTexts(texts);
  const { id, revision, title, tempoBpm, musicKey, timeSignature, trackCount, status } = project;
  const isArchived = status === 'ARCHIVED';
  const [toggleArchived, isArchiving] = useAction(() => {
    // The server makes a draft that has tracks active.
    const input = { id, revision, status: isArchived ? 'DRAFT' : 'ARCHIVED' } as const;
    return apollo.mutate({ mutation: SET_PROJECT_STATUS, variables: { input } }).finally(onChanged);
  });
  const [duplicate, isDuplicating] = useAction(() => duplicateProject(project).then(onChanged));
  const remove = async (): Promise<void> => {
    await apollo.mutate({ mutation: DELETE_PROJECT, variables: { id } }).catch(failedAt(t('deleteFailed')));
    emptyOutbox(id);
    discardOlderDrafts(id);
    await onChanged();
  };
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
        {[
          t('trackCount', { count: trackCount }),
          `${+tempoBpm.toFixed(2)} ${t('bpm')}`,
          keyName(musicKey),
          timeSignature,
        ].join(' · ')}
      </Text>
      <HStack mt="4" pt="3" borderTopWidth="1px" justify="space-between">
        <Stack gap="0.5" fontSize="xs" color="fg.subtle">
          <Text>{t('updatedAt', { time: formatDateTime(project.updatedAt) })}</Text>
          <Text>{t('createdAt', { time: formatDateTime(project.createdAt) })}</Text>
        </Stack>
        <HStack gap="0" me="-2" zIndex="1">
          <ToolButton
            color="fg.muted"
            icon={Copy}
            label={t('duplicate', { title })}
            loading={isDuplicating}
            onClick={() => duplicate()}
          />
          <ToolButton
            color="fg.muted"
            icon={isArchived ? ArchiveRestore : Archive}
            label={t(isArchived ? 'unarchive' : 'archive', { title })}
            loading={isArchiving}
            onClick={() => toggleArchived()}
          />
          <DeleteButton
            name={title}
            question={t('deleteQuestion', { title })}
            consequence={t('deleteHint')}
            onConfirm={remove}
          />
        </HStack>
      </HStack>
    </LinkBox>
  );
}
