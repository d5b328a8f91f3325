import { z } from 'zod';
import type { App } from '../app.js';
import { AppError } from '../errors.js';
import type { Settings } from '../settings.js';

const REFUSAL = z.object({ code: z.string(), message: z.string().default('') });
const PAYMENT = z.object({
  paymentKey: z.string(),
  orderId: z.string(),
  status: z.string(),
  totalAmount: z.number(),
  balanceAmount: z.number(),
  /** Why it is ABORTED or EXPIRED. */
  failure: REFUSAL.nullish().catch(null),
});
const BILLING = z.object({ billingKey: z.string() });

export type TossPayment = z.infer<typeof PAYMENT>;
export type TossRefusal = z.infer<typeof REFUSAL>;

/** `unknown` is a time-out or a fault on their side: the money may have moved, and only a lookup can tell. */
export type TossAnswer<Value> =
  { outcome: 'ok'; value: Value } | { outcome: 'refused'; refusal: TossRefusal } | { outcome: 'unknown' };

/** Refusals that are about an earlier or parallel request, or their own trouble, rather than about this payment. */
const INCONCLUSIVE = [
  'ALREADY_PROCESSED_PAYMENT',
  'ALREADY_PROCESSING_REQUEST',
  'ALREADY_CANCELED_PAYMENT',
  'DUPLICATED_ORDER_ID',
  'IDEMPOTENT_REQUEST_PROCESSING',
  'FORBIDDEN_CONSECUTIVE_REQUEST',
  'PROVIDER_ERROR',
];

/** The operator's to mend. Taken for declines, they would cost every member their stored card within three days. */
const KEY_FAULTS = ['UNAUTHORIZED_KEY', 'INVALID_API_KEY', 'INCORRECT_BASIC_AUTH_FORMAT'];

/** A webhook waits on a lookup, and Toss waits ten seconds for a webhook. */
const MAX_LOOKUP_SECONDS = 8;

export const isPaymentOpen = (settings: Settings): boolean =>
  Boolean(settings.TOSS_CLIENT_KEY && settings.TOSS_SECRET_KEY);

export function requirePaymentOpen(app: App): void {
  if (!isPaymentOpen(app.settings)) throw new AppError('PAYMENT_OFF', 'Payment is not open.');
}

async function call<Value>(
  app: App,
  schema: z.ZodType<Value>,
  path: string,
  post?: { idempotencyKey: string; body: object },
): Promise<TossAnswer<Value>> {
  const { TOSS_API_URL, TOSS_SECRET_KEY, TOSS_TIMEOUT_SECONDS } = app.settings;
  const timeoutSeconds = Math.min(TOSS_TIMEOUT_SECONDS, post ? Infinity : MAX_LOOKUP_SECONDS);
  try {
    const response = await fetch(TOSS_API_URL + path, {
      method: post ? 'POST' : 'GET',
      headers: {
        authorization: `Basic ${Buffer.from(`${TOSS_SECRET_KEY}:`).toString('base64')}`,
        ...(post && { 'content-type': 'application/json', 'idempotency-key': post.idempotencyKey }),
      },
      body: post && JSON.stringify(post.body),
      signal: AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000)),
    });
    const body: unknown = await response.json();
    if (response.ok) return { outcome: 'ok', value: schema.parse(body) };
    const refusal = REFUSAL.parse(body);
    if (KEY_FAULTS.includes(refusal.code)) {
      app.log.error({ code: refusal.code }, 'Toss does not accept TOSS_SECRET_KEY');
      return { outcome: 'unknown' };
    }
    app.log.info({ status: response.status, code: refusal.code }, 'Toss refused a request');
    const isConclusive = response.status < 500 && response.status !== 429 && !INCONCLUSIVE.includes(refusal.code);
    if (isConclusive) return { outcome: 'refused', refusal };
  } catch (error) {
    app.log.warn({ err: error }, 'Toss did not answer');
  }
  return { outcome: 'unknown' };
}

type PaymentAnswer = Promise<TossAnswer<TossPayment>>;

export const confirmAtToss = (app: App, body: { paymentKey: string; orderId: string; amount: number }): PaymentAnswer =>
  call(app, PAYMENT, '/v1/payments/confirm', { idempotencyKey: `confirm-${body.orderId}`, body });

export const lookUpAtToss = (app: App, orderId: string): PaymentAnswer =>
  call(app, PAYMENT, `/v1/payments/orders/${orderId}`);

export function cancelAtToss(
  app: App,
  paymentKey: string,
  cancelAmount: number,
  idempotencyKey: string,
): PaymentAnswer {
  const body = { cancelReason: '고객 환불 요청', cancelAmount };
  return call(app, PAYMENT, `/v1/payments/${encodeURIComponent(paymentKey)}/cancel`, { idempotencyKey, body });
}

export function issueBillingKey(
  app: App,
  orderId: string,
  body: { authKey: string; customerKey: string },
): Promise<TossAnswer<z.infer<typeof BILLING>>> {
  return call(app, BILLING, '/v1/billing/authorizations/issue', { idempotencyKey: `issue-${orderId}`, body });
}

export function chargeAtToss(
  app: App,
  billingKey: string,
  body: { customerKey: string; amount: number; orderId: string; orderName: string },
): PaymentAnswer {
  return call(app, PAYMENT, `/v1/billing/${encodeURIComponent(billingKey)}`, {
    idempotencyKey: `charge-${body.orderId}`,
    body,
  });
}
