import { afterAll, expect } from 'vitest';
import { grantMonthlyCredits } from '../domain/credits/membership.js';
import { settlePayments } from '../domain/payments/renewals.js';
import { startFakeToss } from './fake-toss.js';
import { openStudio } from './studio.js';

/** An install that takes payments, and what its customers do. Call it at the top of a test file. */
export async function openShop(settings = {}) {
  const toss = await startFakeToss();
  afterAll(toss.close);
  const studio = await openStudio({ settings: { ...toss.settings, ...settings } });
  const PAYMENT = '{ id status amountKrw refundKrw failureCode periodEndsAt }';
  const twenty = (call) => Promise.all(Array.from({ length: 20 }, call));

  /** Only this call's time-out is short, so that a slow machine times out no other. */
  async function withFault(fault, call) {
    const { settings } = studio.app;
    const usualSeconds = settings.TOSS_TIMEOUT_SECONDS;
    toss.faults.push(fault);
    settings.TOSS_TIMEOUT_SECONDS = 1.5;
    return call().finally(() => (settings.TOSS_TIMEOUT_SECONDS = usualSeconds));
  }

  const order = (user, input = {}) =>
    user.call(
      'mutation ($input: OrderInput!) { createOrder(input: $input) { customerKey payment { id amountKrw } } }',
      {
        input: { plan: 'basic', period: 'MONTHLY', ...input },
      },
    );
  const approve = async (user, input) => {
    const { payment } = await order(user, input);
    return toss.approve(payment.id, payment.amountKrw);
  };
  const confirm = (user, input) =>
    user.call(`mutation ($input: ConfirmPaymentInput!) { confirmPayment(input: $input) ${PAYMENT} }`, { input });
  const buy = async (user, input) => confirm(user, await approve(user, input));
  const confirmCard = (user, input) =>
    user.call(`mutation ($input: ConfirmBillingInput!) { confirmBilling(input: $input) ${PAYMENT} }`, { input });
  async function subscribe(user, input) {
    const { payment, customerKey } = await order(user, { ...input, autoRenew: true });
    const registration = { orderId: payment.id, ...toss.registerCard(customerKey) };
    await twenty(() => confirmCard(user, registration).catch(({ code }) => expect(code).toBe('PAYMENT_UNAVAILABLE')));
    return confirmCard(user, registration);
  }
  const refund = (user, id) => user.call(`mutation { refundPayment(id: "${id}") ${PAYMENT} }`);
  /** Without the day's free credits. */
  async function standing(user) {
    const {
      credits,
      dailyCredits,
      user: { plan },
    } = await user.call('{ viewer { credits dailyCredits user { plan } } }');
    return { plan, credits: credits - dailyCredits };
  }
  const statuses = async (user) =>
    (await user.call('{ payments { items { status } } }')).items.map(({ status }) => status);
  const webhook = async (data) => {
    const body = JSON.stringify({ eventType: 'PAYMENT_STATUS_CHANGED', data });
    const headers = { 'content-type': 'application/json' };
    return (await fetch(`${studio.origin}/webhooks/toss`, { method: 'POST', headers, body })).status;
  };

  async function passTime(byMs) {
    studio.travel(byMs);
    await studio.sql(`UPDATE sessions SET expires_at = 'infinity'`);
    await Promise.all([settlePayments(studio.ctx), settlePayments(studio.ctx)]);
    await grantMonthlyCredits(studio.ctx);
  }
  const passUntil = (time) => passTime(new Date(time).getTime() - studio.app.now().getTime() + 1000);

  return {
    toss,
    studio,
    PAYMENT,
    twenty,
    withFault,
    order,
    approve,
    confirm,
    buy,
    confirmCard,
    subscribe,
    refund,
    standing,
    statuses,
    webhook,
    passTime,
    passUntil,
  };
}
