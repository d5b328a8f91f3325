import { loadTossPayments } from '@tosspayments/tosspayments-sdk';
import { CodedError } from '../../api/read-error';
import type { CreateOrderMutation } from '../../generated/graphql';

/** Loads Toss's script, and returns what opens its window. Toss then sends the browser to one of the two pages. */
export async function prepareTossWindow(checkout: CreateOrderMutation['createOrder']): Promise<() => Promise<void>> {
  const { clientKey, customerKey, orderName, payment: order } = checkout;
  const toss = await loadTossPayments(clientKey).catch(() => {
    throw new CodedError('PAYMENT_UNAVAILABLE');
  });
  const payment = toss.payment({ customerKey });
  const request = {
    method: 'CARD',
    // A card registration comes back without an order id.
    successUrl: `${location.origin}/plan/success/${order.id}`,
    failUrl: `${location.origin}/plan/fail`,
  } as const;
  const amount = { currency: 'KRW', value: order.amountKrw };
  return async () => {
    try {
      if (order.kind === 'RECURRING') await payment.requestBillingAuth(request);
      else await payment.requestPayment({ ...request, amount, orderId: order.id, orderName });
    } catch (error) {
      if ((error as { code?: string }).code !== 'USER_CANCEL') throw new CodedError('PAYMENT_UNAVAILABLE');
    }
  };
}
