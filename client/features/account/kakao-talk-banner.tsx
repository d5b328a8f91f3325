import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { isInKakaoTalk, openInPhonesBrowser } from '../../api/kakao-talk';
import { useAction } from '../../api/use-action';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const HAND_OFF = graphql(`
  query HandOff {
    handOff
  }
`);

async function moveOut(): Promise<void> {
  const { handOff } = (await apollo.query({ query: HAND_OFF, fetchPolicy: 'no-cache' })).data!;
  const here = new URLSearchParams({ to: location.pathname + location.search });
  openInPhonesBrowser(handOff ? `${location.origin}/continue?${here}#${handOff}` : location.href);
}

/** Offers the phone's own browser, and takes a visitor's work along. */
export function KakaoTalkBanner(): ReactNode {
  const t = useTexts(texts);
  const [move, isMoving] = useAction(moveOut);
  if (!isInKakaoTalk()) return null;
  return (
    <Banner role="note" text={t('inKakaoTalk')}>
      <Button {...BANNER_BUTTON} size="md" loading={isMoving} onClick={() => move()}>
        {t('openInBrowser')}
      </Button>
    </Banner>
  );
}
