import { Box } from '@chakra-ui/react';
import { Hourglass, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { apollo, setToken } from '../../api/apollo';
import { describeError } from '../../api/errors';
import { CodedError, readError } from '../../api/read-error';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const FINISH_KAKAO_LOGIN = graphql(`
  mutation FinishKakaoLogin($code: String!, $state: String!) {
    finishKakaoLogin(code: $code, state: $state) {
      token
      returnTo
      user {
        nickname
      }
    }
  }
`);

const BRIEF_FAILURES = ['KAKAO_CANCELLED', 'KAKAO_NO_CODE', 'KAKAO_FAILED'];
const BRIEF_MS = 2000;
const LONG_MS = 3000;

/** Returns the page that the user left. */
async function finishLogin(search: URLSearchParams): Promise<string> {
  const [error, code] = [search.get('error'), search.get('code')];
  if (error) throw new CodedError(error === 'access_denied' ? 'KAKAO_CANCELLED' : 'KAKAO_FAILED');
  if (!code) throw new CodedError('KAKAO_NO_CODE');
  const variables = { code, state: search.get('state') ?? '' };
  const login = (await apollo.mutate({ mutation: FINISH_KAKAO_LOGIN, variables })).data!.finishKakaoLogin;
  await setToken(login.token);
  toaster.success({ title: texts.t('welcome', login.user), duration: 3000 });
  return login.returnTo;
}

export default function KakaoCallbackPage(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [failure, setFailure] = useState<CodedError>();
  // Kakao takes a code only once.
  const hasRun = useRef(false);

  useEffect(() => {
    if (hasRun.current) return;
    hasRun.current = true;
    finishLogin(new URLSearchParams(location.search)).then(
      (returnTo) => navigate(returnTo, { replace: true }),
      (error: unknown) => {
        const known = readError(error);
        setFailure(/^(UNKNOWN|INTERNAL)/.test(known.code) ? new CodedError('KAKAO_BROKEN') : known);
      },
    );
  }, [navigate]);

  useEffect(() => {
    if (!failure) return;
    const delayMs = BRIEF_FAILURES.includes(failure.code) ? BRIEF_MS : LONG_MS;
    const timer = setTimeout(() => void navigate('/', { replace: true }), delayMs);
    return () => clearTimeout(timer);
  }, [failure, navigate]);

  return (
    <Page title={t('kakaoLogIn')} isTitleHidden>
      <Box aria-live="polite">
        {failure ? (
          <Notice icon={TriangleAlert} title={describeError(failure)} description={t('goingHome')} />
        ) : (
          <Notice icon={Hourglass} title={t('loggingIn')} />
        )}
      </Box>
    </Page>
  );
}
