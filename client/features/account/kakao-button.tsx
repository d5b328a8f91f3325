import { Button } from '@chakra-ui/react';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const START_KAKAO_LOGIN = graphql(`
  mutation StartKakaoLogin($returnTo: String!) {
    startKakaoLogin(returnTo: $returnTo)
  }
`);

/** In the colours that Kakao prescribes, in both themes. */
export function KakaoButton(): ReactNode {
  const t = useTexts(texts);
  const [start, isStarting] = useAction(async () => {
    // Without the fragment, which may hold the first-admin token.
    const returnTo = location.pathname.startsWith('/auth/') ? '/' : location.pathname + location.search;
    const { data } = await apollo.mutate({ mutation: START_KAKAO_LOGIN, variables: { returnTo } });
    location.assign(data!.startKakaoLogin);
  });
  return (
    <Button bg="#fee500" color="#191600" _hover={{ bg: '#f2da00' }} loading={isStarting} onClick={() => start()}>
      <MessageCircle fill="currentColor" />
      {t('kakaoLogIn')}
    </Button>
  );
}
