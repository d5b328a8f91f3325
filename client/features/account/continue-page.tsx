import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { apollo } from '../../api/apollo';
import { Unloaded } from '../../controls/load-states';
import { Page } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';
import { useLinkAction } from './use-link-action';

const TAKE_HAND_OFF = graphql(`
  mutation TakeHandOff($handOff: String!) {
    takeHandOff(handOff: $handOff)
  }
`);

const take = (handOff: string): Promise<unknown> => apollo.mutate({ mutation: TAKE_HAND_OFF, variables: { handOff } });

/** Where a visitor arrives from KakaoTalk's browser. */
export default function ContinuePage(): ReactNode {
  const t = useTexts(texts);
  const action = useLinkAction(take);
  const to = useSearchParams()[0].get('to') ?? '';
  if (action.isDone) return <Navigate to={/^\/\w/.test(to) ? to : '/'} replace />;
  return (
    <Page title={t('bringingWork')}>
      <Unloaded query={action} />
    </Page>
  );
}
