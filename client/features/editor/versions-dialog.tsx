import { useQuery } from '@apollo/client/react';
import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document';
import { apollo } from '../../api/apollo';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { DeleteButton } from '../../controls/confirm-button';
import { LineForm } from '../../controls/fields/form';
import { LoadError, Loading } from '../../controls/load-states';
import { Modal } from '../../controls/modal';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { KEEP_VERSION } from './state/project-api';
import { useSession } from './state/session';
import { texts } from './texts';

const VERSIONS = graphql(`
  query ProjectVersions($id: ID!) {
    project(id: $id) {
      id
      versions {
        id
        name
        trackCount
        createdAt
      }
    }
  }
`);

const VERSION_DOCUMENT = graphql(`
  query ProjectVersionDocument($id: ID!) {
    projectVersionDocument(id: $id)
  }
`);

const DELETE_VERSION = graphql(`
  mutation DeleteProjectVersion($id: ID!) {
    deleteProjectVersion(id: $id)
  }
`);

export function VersionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { project, store, saver, isReadOnly } = useSession();
  const { data, error, refetch } = useQuery(VERSIONS, { variables: { id: project.id }, fetchPolicy: 'no-cache' });
  const keep = async (name: string): Promise<void> => {
    if (!name.trim()) throw new CodedError('VERSION_UNNAMED');
    const context = { subject: await saver.savedRevision() };
    await apollo.mutate({ mutation: KEEP_VERSION, variables: { input: { projectId: project.id, name } }, context });
    await refetch();
  };
  const [restore, isRestoring] = useAction(async ({ id, name }: { id: string; name: string }) => {
    const answer = await apollo.query({ query: VERSION_DOCUMENT, variables: { id }, fetchPolicy: 'no-cache' });
    const version = answer.data!.projectVersionDocument as unknown as ProjectDocument;
    if (!store.edit(({ title }) => ({ ...version, title }))) return;
    toaster.success({ title: t('restored', { name }), description: t('restoredHint') });
    onClose();
  });
  const remove = (id: string): Promise<unknown> =>
    apollo.mutate({ mutation: DELETE_VERSION, variables: { id } }).then(() => refetch());
  const versions = data?.project.versions;
  return (
    <Modal isOpen size="md" scrollBehavior="inside" onClose={onClose} title={t('versions')}>
      <Stack gap="4">
        {!isReadOnly && (
          <LineForm
            isCleared
            draft={`version:${project.id}`}
            label={t('versionName')}
            action={t('keepVersion')}
            onSend={keep}
          />
        )}
        {error ? <LoadError error={error} onRetry={() => refetch()} /> : !versions && <Loading />}
        {versions?.length === 0 && <Text color="fg.muted">{t('noVersions')}</Text>}
        <Stack as="ul" gap="0">
          {versions?.map((version) => (
            <HStack as="li" key={version.id} py="2" borderTopWidth="1px">
              <Stack gap="0" flex="1" minWidth="0">
                <Text fontWeight="semibold" truncate>
                  {version.name}
                </Text>
                <Text fontSize="xs" color="fg.muted">
                  {formatDateTime(version.createdAt)} · {t('trackCount', { count: version.trackCount })}
                </Text>
              </Stack>
              <Button size="xs" variant="subtle" disabled={isReadOnly || isRestoring} onClick={() => restore(version)}>
                {t('restore')}
              </Button>
              <DeleteButton
                name={version.name}
                disabled={isReadOnly}
                question={t('deleteVersion', { name: version.name })}
                consequence={t('deleteVersionHint')}
                onConfirm={() => remove(version.id)}
              />
            </HStack>
          ))}
        </Stack>
      </Stack>
    </Modal>
  );
}
