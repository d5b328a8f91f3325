import { Button } from '@chakra-ui/react';
import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { apollo } from '../../api/apollo';
import { describeError } from '../../api/errors';
import { readError } from '../../api/read-error';
import { Unloaded } from '../../controls/load-states';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { mailTexts } from './mail-texts';
import { useLinkAction } from './use-link-action';

const CONFIRM_EMAIL = graphql(`
  mutation ConfirmEmail($token: String!) {
    confirmEmail(token: $token)
  }
`);

const confirm = (token: string): Promise<unknown> => apollo.mutate({ mutation: CONFIRM_EMAIL, variables: { token } });

export default function ConfirmPage(): ReactNode {
  const t = useTexts(mailTexts);
  const action = useLinkAction(confirm);
  const toMyPage = (
    <Button asChild>
      <Link to={action.isDone ? '/mypage/coupon' : '/mypage'}>{t(action.isDone ? 'toCoupons' : 'toMyPage')}</Link>
    </Button>
  );
  return (
    <Page title={t('confirmTitle')} isTitleHidden>
      {action.isDone ? (
        <Notice icon={MailCheck} title={t('confirmed')} description={t('confirmedHint')} children={toMyPage} />
      ) : action.error && readError(action.error).code === 'MAIL_LINK_INVALID' ? (
        <Notice icon={MailX} title={describeError(action.error)} description={t('askAgainHint')} children={toMyPage} />
      ) : (
        <Unloaded query={action} />
      )}
    </Page>
  );
}
