import { Badge, Button, Flex, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits';
import { apollo } from '../../api/apollo';
import { ConfirmButton, DeleteButton } from '../../controls/confirm-button';
import { CopyField } from '../../controls/fields/copy-field';
import { Modal } from '../../controls/modal';
import { graphql } from '../../generated';
import type { ListeningLinkSettingsInput, OwnLinkFragment } from '../../generated/graphql';
import { formatDate } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { LinkForm } from './link-form';
import { ownerTexts } from './owner-texts';

graphql(`
  fragment OwnLink on ListeningLink {
    id
    token
    url
    title
    jobIds
    isOpen
    isRevoked
    hasPassword
    allowsDownload
    expiresAt
    commentCount
    unresolvedCount
  }
`);

const UPDATE_LINK = graphql(`
  mutation UpdateListeningLink($id: ID!, $input: ListeningLinkSettingsInput!) {
    updateListeningLink(id: $id, input: $input) {
      ...OwnLink
    }
  }
`);

const REVOKE_LINK = graphql(`
  mutation RevokeListeningLink($id: ID!) {
    revokeListeningLink(id: $id) {
      ...OwnLink
    }
  }
`);

const DELETE_LINK = graphql(`
  mutation DeleteListeningLink($id: ID!) {
    deleteListeningLink(id: $id)
  }
`);

const SMALL = { size: 'sm', variant: 'outline', colorPalette: 'gray' } as const;

export function LinkCard({ link, children }: { link: OwnLinkFragment; children?: ReactNode }): ReactNode {
  const t = useTexts(ownerTexts);
  const [isEditing, setEditing] = useState(false);
  const { id, title, url, isOpen, unresolvedCount } = link;
  const facts = [
    t(isOpen ? 'until' : 'ended', { date: formatDate(link.expiresAt) }),
    isOpen && link.hasPassword && t('hasPassword'),
    isOpen && link.allowsDownload && t('allowsDownload'),
    t('comments', { count: link.commentCount }),
  ];
  async function save(input: ListeningLinkSettingsInput): Promise<void> {
    await apollo.mutate({ mutation: UPDATE_LINK, variables: { id, input } });
    setEditing(false);
  }
  return (
    <Stack as="li" layerStyle="panel" p="4" gap="3" minWidth="0">
      <Stack gap="0.5">
        <HStack>
          <Link asChild color="fg" fontWeight="semibold" display="block" truncate>
            <RouterLink to={`/listen/${link.token}`}>{title}</RouterLink>
          </Link>
          {!isOpen && <Badge colorPalette="gray">{t(link.isRevoked ? 'revoked' : 'expired')}</Badge>}
          {unresolvedCount > 0 && <Badge>{t('unresolved', { count: unresolvedCount })}</Badge>}
        </HStack>
        <Text fontSize="sm" color="fg.muted">
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      {children}
      {isOpen && <CopyField label={t('address')} value={url} />}
      <Flex gap="2" wrap="wrap" mt="auto">
        {isOpen && 'share' in navigator && (
          // It rejects where the user closes the phone's sheet.
          // eslint-disable-next-line no-restricted-properties -- offered only where it exists
          <Button size="sm" onClick={() => navigator.share({ title, url }).catch(() => {})}>
            <Send />
            {t('send')}
          </Button>
        )}
        <Button asChild {...SMALL}>
          <RouterLink to={`/listen/${link.token}`}>{t('open')}</RouterLink>
        </Button>
        {isOpen ? (
          <>
            <Button {...SMALL} onClick={() => setEditing(true)}>
              {t('settings')}
            </Button>
            <ConfirmButton
              ms="auto"
              variant="ghost"
              color="fg.error"
              question={t('revokeQuestion')}
              consequence={t('revokeHint', { count: LINK_LIMITS.keptDays })}
              confirmLabel={t('revoke')}
              onConfirm={() => apollo.mutate({ mutation: REVOKE_LINK, variables: { id } })}
            >
              {t('revoke')}
            </ConfirmButton>
          </>
        ) : (
          <DeleteButton
            ms="auto"
            name={title}
            question={t('deleteQuestion')}
            consequence={t('deleteHint')}
            onConfirm={() =>
              apollo.mutate({ mutation: DELETE_LINK, variables: { id }, refetchQueries: ['ListeningLinks'] })
            }
          />
        )}
      </Flex>
      <Modal isOpen={isEditing} onClose={() => setEditing(false)} title={t('settings')}>
        <LinkForm link={link} title={title} onSend={save} />
      </Modal>
    </Stack>
  );
}
