import { Button, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { apollo, leaveAccount } from '../../api/apollo';
import { useCatalog } from '../../api/catalog';
import { ConfirmButton } from '../../controls/confirm-button';
import { CopyField } from '../../controls/fields/copy-field';
import { Form, type FormValues, LineForm } from '../../controls/fields/form';
import { Unloaded } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { Facts } from '../../controls/rows';
import { TextField } from '../../controls/fields/text-field';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { formatDate } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { planName } from '../account/texts';
import { texts as planTexts } from '../plans/texts';
import { API_TOKENS, ApiTokens } from './api-tokens';
import { MailPanel, UnconfirmedBanner } from './mail-panel';
import { useProfile } from './profile';
import { texts } from './texts';

const SET_NICKNAME = graphql(`
  mutation SetNickname($nickname: String!) {
    setNickname(nickname: $nickname) {
      id
      nickname
    }
  }
`);

const CHANGE_PASSWORD = graphql(`
  mutation ChangePassword($currentPassword: String!, $newPassword: String!) {
    changePassword(currentPassword: $currentPassword, newPassword: $newPassword)
  }
`);

const DELETE_ACCOUNT = graphql(`
  mutation DeleteAccount {
    deleteAccount
  }
`);

async function rename(nickname: string): Promise<void> {
  await apollo.mutate({ mutation: SET_NICKNAME, variables: { nickname } });
  toaster.success({ title: texts.t('nicknameSaved') });
}

async function changePassword({ currentPassword, newPassword }: FormValues): Promise<void> {
  await apollo.mutate({
    mutation: CHANGE_PASSWORD,
    variables: { currentPassword, newPassword },
    refetchQueries: [API_TOKENS],
  });
  toaster.success({ title: texts.t('passwordChanged') });
}

export function ProfileTab(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const limits = useCatalog()?.limits;
  const profile = useProfile();
  const { me } = profile;
  if (!me) return <Unloaded query={profile} />;

  const deleteAccount = async (): Promise<void> => {
    await apollo.mutate({ mutation: DELETE_ACCOUNT });
    await navigate('/');
    await leaveAccount();
    toaster.success({ title: t('deleted') });
  };
  const seePlans = (
    <Button asChild size="xs" variant="outline" colorPalette="gray">
      <Link to="/plan">{t('seePlans')}</Link>
    </Button>
  );
  return (
    <SimpleGrid columns={{ base: 1, md: 2 }} gap="4" alignItems="start">
      <Stack gap="4">
        <UnconfirmedBanner me={me} />
        <Panel title={t('account')} actions={seePlans}>
          <Facts
            facts={[
              [t('login'), me.email ?? t('kakao')],
              [t('joined'), formatDate(me.createdAt)],
              [t('plan'), planName(me.plan)],
              [t('planEnds'), me.plan !== 'free' && me.planEndsAt && t('until', { date: formatDate(me.planEndsAt) })],
            ]}
          />
          <LineForm
            draft="nickname"
            key={me.id}
            label={t('nickname')}
            action={t('save')}
            defaultValue={me.nickname}
            onSend={rename}
          />
        </Panel>
        {me.email && (
          <Panel title={t('password')}>
            <Form draft={null} isCleared onSend={changePassword}>
              {(isSending) => (
                <>
                  <TextField
                    label={t('currentPassword')}
                    name="currentPassword"
                    type="password"
                    autoComplete="current-password"
                  />
                  <TextField
                    label={t('newPassword')}
                    hint={t('newPasswordHint')}
                    name="newPassword"
                    type="password"
                    autoComplete="new-password"
                  />
                  <Button type="submit" variant="subtle" alignSelf="start" loading={isSending}>
                    {t('password')}
                  </Button>
                </>
              )}
            </Form>
          </Panel>
        )}
      </Stack>
      <Stack gap="4">
        <Panel title={t('invite')}>
          <CopyField label={t('myCode')} value={me.referralCode} />
          <Text fontSize="sm" color="fg.muted">
            {limits && planTexts.t('referralHint', limits)}
          </Text>
        </Panel>
        <MailPanel me={me} />
        <ApiTokens />
        <Panel title={t('deleteAccount')}>
          <Text fontSize="sm" color="fg.muted">
            {t('deleteHint')}
          </Text>
          <ConfirmButton
            alignSelf="start"
            color="fg.error"
            question={t('deleteQuestion')}
            consequence={t('deleteHint')}
            confirmLabel={t('deleteConfirm')}
            onConfirm={deleteAccount}
          >
            {t('deleteAccount')}
          </ConfirmButton>
        </Panel>
      </Stack>
    </SimpleGrid>
  );
}
