import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { useCatalog } from '../../api/catalog';
import { reportError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { Toggle } from '../../controls/fields/toggles';
import { Panel } from '../../controls/page';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import type { MailNotice, ProfileQuery } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { mailTexts } from '../account/mail-texts';

const RESEND_CONFIRMATION = graphql(`
  mutation ResendConfirmation {
    resendConfirmation
  }
`);

const SET_MAIL_NOTICE = graphql(`
  mutation SetMailNotice($notice: MailNotice!, $isOn: Boolean!) {
    setMailNotice(notice: $notice, isOn: $isOn) {
      id
      mailNotices
    }
  }
`);

type Me = NonNullable<ProfileQuery['me']>;

export function UnconfirmedBanner({ me }: { me?: Me | null }): ReactNode {
  const t = useTexts(mailTexts);
  const [resend, isSending] = useAction(async () => {
    await apollo.mutate({ mutation: RESEND_CONFIRMATION });
    toaster.success({ title: t('sentConfirmation') });
  });
  if (!me?.mustConfirmEmail) return null;
  return (
    <Banner role="note" borderRadius="l2" text={t('unconfirmed', { email: me.email ?? '' })}>
      <Button {...BANNER_BUTTON} loading={isSending} onClick={() => resend()}>
        {t('resend')}
      </Button>
    </Banner>
  );
}

export function MailPanel({ me }: { me: Me }): ReactNode {
  const t = useTexts(mailTexts);
  const { hasMail, hasAutoRenew } = useCatalog() ?? {};
  if (!hasMail || !me.email) return null;
  const notices: MailNotice[] = [
    'TICKET_ANSWERED',
    'NEW_COMMENT',
    ...(hasAutoRenew ? (['RENEWAL_DECLINED'] as const) : []),
  ];
  return (
    <Panel title={t('notices')}>
      {notices.map((notice) => (
        <Toggle
          key={notice}
          label={t(notice)}
          isOn={me.mailNotices.includes(notice)}
          onChange={(isOn) =>
            apollo.mutate({ mutation: SET_MAIL_NOTICE, variables: { notice, isOn } }).catch(reportError)
          }
        />
      ))}
      <Text fontSize="sm" color="fg.muted">
        {t('noticesHint')}
      </Text>
    </Panel>
  );
}
