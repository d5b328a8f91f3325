import { Button, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { apollo } from '../../api/apollo';
import { useCatalog } from '../../api/catalog';
import { Form, type FormValues } from '../../controls/fields/form';
import { TextField } from '../../controls/fields/text-field';
import { LinkedText } from '../../controls/linked-text';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { mailTexts } from './mail-texts';
import { texts } from './texts';

const REQUEST_PASSWORD_RESET = graphql(`
  mutation RequestPasswordReset($email: String!) {
    requestPasswordReset(email: $email)
  }
`);

/** Mails a link, or where the studio sends no mail says whom to ask. */
export function ForgotPassword({ email, onBack }: { email: string; onBack: () => void }): ReactNode {
  const t = useTexts(mailTexts);
  const catalog = useCatalog();
  const [sentTo, setSentTo] = useState<string>();
  const contact = [catalog?.company.email, catalog?.company.phone].filter(Boolean).join(', ');
  async function send({ email }: FormValues): Promise<void> {
    await apollo.mutate({ mutation: REQUEST_PASSWORD_RESET, variables: { email } });
    setSentTo(email.trim());
  }
  return (
    <Stack gap="4">
      {catalog && (
        <Text role="status" color="fg.muted">
          {catalog.hasMail ? (
            t(sentTo ? 'resetSent' : 'forgotLead', { email: sentTo ?? '' })
          ) : (
            <LinkedText>{t(contact ? 'askOperatorAt' : 'askOperator', { contact })}</LinkedText>
          )}
        </Text>
      )}
      {catalog?.hasMail && !sentTo && (
        <Form draft={null} onSend={send}>
          {(isSending) => (
            <>
              <TextField
                label={texts.t('email')}
                name="email"
                type="email"
                autoComplete="email"
                defaultValue={email}
                autoFocus
              />
              <Button type="submit" loading={isSending}>
                {t('sendLink')}
              </Button>
            </>
          )}
        </Form>
      )}
      <Button variant="ghost" colorPalette="gray" onClick={onBack}>
        {t('backToLogin')}
      </Button>
    </Stack>
  );
}
