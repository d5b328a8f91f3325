import { Box, Button } from '@chakra-ui/react';
import { CircleCheck, Hourglass, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useParams } from 'react-router';
import { apollo } from '../../api/apollo';
import { describeError } from '../../api/errors';
import { useLive } from '../../api/use-live';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { texts as controlTexts } from '../../controls/texts';
import { graphql } from '../../generated';
import type { PaymentStateFragment } from '../../generated/graphql';
import { formatDate, formatWon } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { RequireLogin } from '../account/require-login';
import { planName } from '../account/texts';
import { PAYMENT_UPDATED } from './billing';
import { Unpaid } from './fail-page';
import { texts } from './texts';

const CONFIRM_PAYMENT = graphql(`
  mutation ConfirmPayment($input: ConfirmPaymentInput!) {
    payment: confirmPayment(input: $input) {
      ...PaymentState
    }
  }
`);

const CONFIRM_BILLING = graphql(`
  mutation ConfirmBilling($input: ConfirmBillingInput!) {
    payment: confirmBilling(input: $input) {
      ...PaymentState
    }
  }
`);

/** Safe to repeat, so a reload charges nothing more. */
async function confirm(orderId: string): Promise<PaymentStateFragment> {
  const {
    authKey,
    customerKey = '',
    paymentKey = '',
    amount,
  } = Object.fromEntries(new URLSearchParams(location.search));
  const { data } = await (authKey
    ? apollo.mutate({ mutation: CONFIRM_BILLING, variables: { input: { orderId, authKey, customerKey } } })
    : apollo.mutate({
        mutation: CONFIRM_PAYMENT,
        variables: { input: { orderId, paymentKey, amount: Number(amount) || 0 } },
      }));
  return data!.payment;
}

export default function SuccessPage(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t('result')} isTitleHidden>
      <RequireLogin>
        <Box aria-live="polite">
          <Confirmation orderId={useParams().orderId!} />
        </Box>
      </RequireLogin>
    </Page>
  );
}

function Confirmation({ orderId }: { orderId: string }): ReactNode {
  const t = useTexts(texts);
  const [answer, setAnswer] = useState<{ payment?: PaymentStateFragment; error?: unknown }>({});
  const live = useLive(PAYMENT_UPDATED, { id: orderId }).data?.paymentUpdated;
  const hasRun = useRef(false);
  useEffect(() => {
    if (hasRun.current) return;
    hasRun.current = true;
    confirm(orderId).then(
      (payment) => setAnswer({ payment }),
      (error: unknown) => setAnswer({ error }),
    );
  }, [orderId]);

  // Whichever knows the outcome: the answer may be lost or say "unknown", and the socket may be down.
  const payment = [live, answer.payment].find((one) => one && !['PENDING', 'CONFIRMING'].includes(one.status));
  const seePayments = (
    <Button asChild variant="outline" colorPalette="gray">
      <Link to="/mypage/payment">{t('seePayments')}</Link>
    </Button>
  );
  if (!payment && answer.error && live?.status !== 'CONFIRMING') {
    return (
      <Notice icon={TriangleAlert} title={t('unconfirmed')} description={describeError(answer.error)}>
        <Button onClick={() => location.reload()}>{controlTexts.t('retry')}</Button>
        {seePayments}
      </Notice>
    );
  }
  if (!payment) return <Notice icon={Hourglass} title={t('confirming')} description={t('confirmingHint')} />;
  if (payment.status === 'FAILED')
    return <Unpaid title={t('failed')} description={payment.failureMessage ?? t('notCharged')} />;
  if (payment.status !== 'PAID')
    return (
      <Notice icon={CircleCheck} title={t('refunded')}>
        {seePayments}
      </Notice>
    );
  const values = {
    plan: planName(payment.plan),
    date: formatDate(payment.periodEndsAt!),
    amount: formatWon(payment.amountKrw),
  };
  return (
    <Notice icon={CircleCheck} title={t('paid')} description={t('paidHint', values)}>
      <Button asChild>
        <Link to="/mastering/ai">{t('startMastering')}</Link>
      </Button>
      {seePayments}
    </Notice>
  );
}
