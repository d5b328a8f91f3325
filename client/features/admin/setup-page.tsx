import { Button } from '@chakra-ui/react';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { apollo } from '../../api/apollo';
import { loginDialog } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { useViewer } from '../../api/viewer';
import { Loading } from '../../controls/load-states';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts as accountTexts } from '../account/texts';
import { texts } from './texts';

const CLAIM_FIRST_ADMIN = graphql(`
  mutation ClaimFirstAdmin($token: String!) {
    claimFirstAdmin(token: $token) {
      id
      role
      plan
    }
  }
`);

/** The token waits in this tab while its user is away at Kakao. */
const STORAGE_KEY = 'setupToken';

export default function SetupPage(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t('setup')}>
      <Claim />
    </Page>
  );
}

function Claim(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const { isLoading, user } = useViewer();
  const token = useLocation().hash.slice(1) || sessionStorage.getItem(STORAGE_KEY);
  useEffect(() => {
    if (token) sessionStorage.setItem(STORAGE_KEY, token);
  }, [token]);
  const [claim, isClaiming] = useAction(async (token: string) => {
    await apollo.mutate({ mutation: CLAIM_FIRST_ADMIN, variables: { token } });
    sessionStorage.removeItem(STORAGE_KEY);
    await navigate('/admin', { replace: true });
  });

  if (!token) return <Notice icon={KeyRound} title={t('noLink')} description={t('noLinkHint')} />;
  if (isLoading) return <Loading />;
  return (
    <Notice
      icon={KeyRound}
      title={user ? t('setupQuestion', { nickname: user.nickname }) : t('setupLogIn')}
      description={t('setupHint')}
    >
      {user ? (
        <Button loading={isClaiming} onClick={() => claim(token)}>
          {t('claim')}
        </Button>
      ) : (
        <>
          <Button onClick={() => loginDialog('signUp')}>{accountTexts.t('signUp')}</Button>
          <Button variant="outline" colorPalette="gray" onClick={() => loginDialog('logIn')}>
            {accountTexts.t('logIn')}
          </Button>
        </>
      )}
    </Notice>
  );
}
