import { Button } from '@chakra-ui/react';
import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

export function Unpaid({ title, description }: { title: string; description: string }): ReactNode {
  const t = useTexts(texts);
  return (
    <Notice icon={CreditCard} title={title} description={description}>
      <Button asChild>
        <Link to="/plan">{t('backToPlans')}</Link>
      </Button>
    </Notice>
  );
}

/** The address's `message` is not shown, since anyone can write a link. */
export default function FailPage(): ReactNode {
  const t = useTexts(texts);
  const code = useSearchParams()[0].get('code') ?? '';
  const isCancelled = ['PAY_PROCESS_CANCELED', 'USER_CANCEL'].includes(code);
  return (
    <Page title={t('result')} isTitleHidden>
      <Unpaid
        title={t(isCancelled ? 'cancelled' : 'failed')}
        description={t(code === 'REJECT_CARD_COMPANY' ? 'cardRefused' : 'notCharged')}
      />
    </Page>
  );
}
