import { useQuery } from '@apollo/client/react';
import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { apollo } from '../../api/apollo';
import { useViewer } from '../../api/viewer';
import { ConfirmButton } from '../../controls/confirm-button';
import { SearchForm, useSearch } from '../../controls/fields/search-form';
import { Modal } from '../../controls/modal';
import { Panel } from '../../controls/page';
import { PagedList, usePaging } from '../../controls/paged-list';
import { NoRows, Row, Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import type { ManagedUserFragment } from '../../generated/graphql';
import { formatDate } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { planName } from '../account/texts';
import { texts } from './texts';
import { CreditsForm, PlanForm } from './user-forms';

graphql(`
  fragment ManagedUser on User {
    id
    nickname
    email
    kakaoId
    role
    plan
    planEndsAt
    credits
    createdAt
  }
`);

const USERS = graphql(`
  query Users($search: String!, $page: PageInput!) {
    users(search: $search, page: $page) {
      total
      items {
        ...ManagedUser
      }
    }
  }
`);

const SET_USER_ROLE = graphql(`
  mutation SetUserRole($userId: ID!, $role: String!) {
    setUserRole(userId: $userId, role: $role) {
      ...ManagedUser
    }
  }
`);

export function UsersTab(): ReactNode {
  const t = useTexts(texts);
  const search = useSearch();
  const paging = usePaging();
  const query = useQuery(USERS, { variables: { search, page: paging.input }, fetchPolicy: 'cache-and-network' });

  return (
    <Panel gap="6">
      <SearchForm label={t('search')} onRepeat={() => query.refetch()} maxWidth="md" />
      <PagedList
        query={query}
        failure={t('searchFailed')}
        list={query.data?.users}
        paging={paging}
        empty={<NoRows>{t('noUsers')}</NoRows>}
      >
        {(users) => (
          <Rows>
            {users.map((user) => (
              <UserRow key={user.id} user={user} />
            ))}
          </Rows>
        )}
      </PagedList>
    </Panel>
  );
}

function UserRow({ user }: { user: ManagedUserFragment }): ReactNode {
  const t = useTexts(texts);
  const isSelf = useViewer().user?.id === user.id;
  const [dialog, setDialog] = useState<'credits' | 'plan'>();
  const close = (): void => setDialog(undefined);
  const role = user.role === 'admin' ? 'user' : 'admin';
  const isPaid = user.plan !== 'free';
  const { nickname } = user;
  const badges = (
    <>
      <Badge colorPalette={isPaid ? 'accent' : 'gray'}>{planName(user.plan)}</Badge>
      {user.role === 'admin' && (
        <Badge variant="solid" colorPalette="gray">
          {t('role.admin')}
        </Badge>
      )}
    </>
  );
  return (
    <Row
      title={nickname}
      badges={badges}
      details={[
        user.email ?? (user.kakaoId && t('kakaoId', { id: user.kakaoId })),
        t('joined', { date: formatDate(user.createdAt) }),
        isPaid && user.planEndsAt && t('planEnds', { date: formatDate(user.planEndsAt) }),
      ]}
    >
      <Text fontSize="sm" fontWeight="semibold">
        {t('balance', { count: user.credits })}
      </Text>
      <HStack gap="1.5" wrap="wrap">
        {(['credits', 'plan'] as const).map((name) => (
          <Button key={name} size="xs" variant="outline" colorPalette="gray" onClick={() => setDialog(name)}>
            {t(name)}
          </Button>
        ))}
        <Button asChild size="xs" variant="outline" colorPalette="gray">
          <Link to={`/admin/payments?user=${user.id}`}>{t('tab.payments')}</Link>
        </Button>
        <ConfirmButton
          size="xs"
          disabled={isSelf}
          question={t(`make.${role}`)}
          consequence={t(`makeHint.${role}`, { nickname })}
          confirmLabel={t(`make.${role}`)}
          onConfirm={() => apollo.mutate({ mutation: SET_USER_ROLE, variables: { userId: user.id, role } })}
        >
          {t(`make.${role}`)}
        </ConfirmButton>
      </HStack>
      <Modal isOpen={dialog === 'credits'} onClose={close} title={t('adjustTitle', { nickname })}>
        <CreditsForm user={user} onDone={close} />
      </Modal>
      <Modal isOpen={dialog === 'plan'} onClose={close} title={t('planTitle', { nickname })}>
        <PlanForm user={user} onDone={close} />
      </Modal>
    </Row>
  );
}
