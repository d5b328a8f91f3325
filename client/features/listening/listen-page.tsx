import { Button, Heading, Stack } from '@chakra-ui/react';
import { Link2Off } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useParams } from 'react-router';
import { apollo } from '../../api/apollo';
import { Form } from '../../controls/fields/form';
import { TextField } from '../../controls/fields/text-field';
import { Unloaded } from '../../controls/load-states';
import { Notice } from '../../controls/notice';
import { PageWidth, Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { OpenLink } from './open-link';
import { texts } from './texts';
import { type LinkKeys, refusalIn, useListening } from './use-listening';

const UNLOCK = graphql(`
  mutation UnlockListening($token: String!, $password: String!) {
    unlockListening(token: $token, password: $password)
  }
`);

export default function ListenPage(): ReactNode {
  // A messenger may take the full stop after a link for a part of it.
  const token = /^\w*/.exec(useParams().token!)![0];
  const passKey = `listeningPass:${token}`;
  const [unlocks, setUnlocks] = useState(0);
  async function unlock(password: string): Promise<void> {
    const { data } = await apollo.mutate({ mutation: UNLOCK, variables: { token, password } });
    localStorage.setItem(passKey, data!.unlockListening);
    setUnlocks(unlocks + 1);
  }
  return (
    <PageWidth maxWidth="3xl" pt={{ base: '2', md: '6' }} pb="16">
      <Stack gap="4">
        <Visit key={`${token} ${unlocks}`} token={token} pass={localStorage.getItem(passKey)} onUnlock={unlock} />
      </Stack>
    </PageWidth>
  );
}

function Visit({ token, pass, onUnlock }: LinkKeys & { onUnlock: (password: string) => Promise<void> }): ReactNode {
  const t = useTexts(texts);
  const keys = useMemo(() => ({ token, pass }), [token, pass]);
  const { listening, error, refetch } = useListening(keys);
  const refusal = refusalIn(error);
  return (
    <>
      <title>{t('pageTitle', { title: listening?.title ?? t('shared') })}</title>
      {!listening && <Heading as="h1" srOnly children={t('shared')} />}
      {refusal === 'LINK_CLOSED' ? (
        <Notice icon={Link2Off} title={t('closed')} description={t('closedHint')} />
      ) : refusal ? (
        <Panel title={t('locked')} width="full" maxWidth="sm" mx="auto" mt="10">
          <Form draft={null} onSend={({ password }) => onUnlock(password)}>
            {(isSending) => (
              <>
                <TextField
                  label={t('password')}
                  hint={t('lockedHint')}
                  name="password"
                  type="password"
                  autoComplete="off"
                />
                <Button type="submit" size="lg" loading={isSending}>
                  {t('unlock')}
                </Button>
              </>
            )}
          </Form>
        </Panel>
      ) : listening ? (
        <OpenLink keys={keys} listening={listening} />
      ) : (
        <Unloaded query={{ error, refetch }} />
      )}
    </>
  );
}
