import { Button, Text } from '@chakra-ui/react';
import { MailX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { apollo, setToken } from '../../api/apollo';
import { describeError, loginDialog } from '../../api/errors';
import { CodedError, readError } from '../../api/read-error';
import { Form, type FormValues } from '../../controls/fields/form';
import { TextField } from '../../controls/fields/text-field';
import { Notice } from '../../controls/notice';
import { Page, Panel } from '../../controls/page';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { mailTexts } from './mail-texts';
import { texts } from './texts';

const RESET_PASSWORD = graphql(`
  mutation ResetPassword($token: String!, $newPassword: String!) {
    resetPassword(token: $token, newPassword: $newPassword) {
      token
    }
  }
`);

export default function ResetPage(): ReactNode {
  const t = useTexts(mailTexts);
  const navigate = useNavigate();
  const token = useLocation().hash.slice(1);
  const [spentToken, setSpentToken] = useState('');
  async function send({ newPassword }: FormValues): Promise<void> {
    try {
      const { data } = await apollo.mutate({ mutation: RESET_PASSWORD, variables: { token, newPassword } });
      await setToken(data!.resetPassword.token);
    } catch (error) {
      if (readError(error).code === 'MAIL_LINK_INVALID') return setSpentToken(token);
      throw error;
    }
    toaster.success({ title: t('resetDone') });
    await navigate('/', { replace: true });
  }
  return (
    <Page title={t('resetTitle')} isTitleHidden>
      {token === spentToken ? (
        <Notice icon={MailX} title={describeError(new CodedError('MAIL_LINK_INVALID'))} description={t('spentHint')}>
          <Button onClick={() => loginDialog('logIn')}>{texts.t('logIn')}</Button>
        </Notice>
      ) : (
        <Panel title={t('resetTitle')} width="full" maxWidth="sm" mx="auto" mt={{ md: '10' }}>
          <Text fontSize="sm" color="fg.muted">
            {t('resetLead')}
          </Text>
          <Form draft={null} onSend={send}>
            {(isSending) => (
              <>
                <TextField
                  label={t('newPassword')}
                  hint={texts.t('passwordHint')}
                  name="newPassword"
                  type="password"
                  autoComplete="new-password"
                />
                <Button type="submit" loading={isSending}>
                  {t('setPassword')}
                </Button>
              </>
            )}
          </Form>
        </Panel>
      )}
    </Page>
  );
}
