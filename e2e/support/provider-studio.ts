import type { Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { startFakeKakao } from '../../api/testing/fake-kakao';
import { startFakeToss } from '../../api/testing/fake-toss';
import { freePort } from '../../cli/launcher/free-port';
import { test as base } from './fixtures';

/** Stands in for Toss's script: its window is the test's `tossWindow`, which answers with where to go. */
const TOSS_SCRIPT = `window.TossPayments = () => ({ payment: ({ customerKey }) => {
  const open = async (request) => location.assign(await tossWindow({ ...request, customerKey }));
  return { requestPayment: open, requestBillingAuth: open };
} });`;

async function startStudio() {
  const [kakao, toss, port] = await Promise.all([startFakeKakao(), startFakeToss(), freePort()]);
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(process.execPath, ['bin/ullim.js', 'serve'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...process.env,
      ...kakao.settings,
      ...toss.settings,
      HOST: '127.0.0.1',
      ULLIM_LOG_LEVEL: 'warn',
      PORT: String(port),
      ULLIM_DATA_DIR: path.join(mkdtempSync(path.join(process.env.ULLIM_E2E_DIR, 'providers-')), 'data'),
      ULLIM_TRUSTED_PROXIES: 'loopback',
      ULLIM_COMPANY_EMAIL: 'help@example.com',
      ULLIM_PUBLIC_URL: '',
      DATABASE_URL: '',
      TEMPORAL_ADDRESS: '',
    },
  });
  const exited = once(server, 'exit');
  let setupLink;
  for await (const line of createInterface(server.stdout))
    if ((setupLink = line.match(/\S+\/admin\/setup#\S+/)?.[0])) break;
  if (!setupLink) throw new Error('The server ended without printing the first-admin link.');

  async function call(token: string, query: string) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) });
    const { data, errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
    return data;
  }
  async function newUser(nickname: string) {
    const input = `{ email: "${crypto.randomUUID()}@example.com", password: "correct horse", nickname: ${JSON.stringify(nickname)} }`;
    return (await call('', `mutation { signUp(input: ${input}) { token } }`)).signUp.token;
  }
  const studio = {
    url,
    kakao,
    toss,
    setupLink,
    call,
    newUser,
    adminToken: '',
    /** The link works once, so a test that uses it leaves its token in `adminToken`. */
    async admin() {
      if (studio.adminToken) return studio.adminToken;
      studio.adminToken = await newUser('운영자');
      await call(
        studio.adminToken,
        `mutation { claimFirstAdmin(token: "${new URL(setupLink).hash.slice(1)}") { id } }`,
      );
      return studio.adminToken;
    },
    async close() {
      server.kill();
      await exited;
      kakao.close();
      toss.close();
    },
  };
  return studio;
}

/** A second install, with keys to loopback providers and no admin yet. The shared one stays as a fresh one is. */
export const test = base.extend<object, { studio: Awaited<ReturnType<typeof startStudio>> }>({
  studio: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const studio = await startStudio();
      await use(studio);
      await studio.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ studio }, use) => use(studio.url),
  context: async ({ context, studio: { toss } }, use) => {
    await context.route(
      (url) => url.hostname !== '127.0.0.1',
      (route) =>
        route.request().url() === 'https://js.tosspayments.com/v2/standard'
          ? route.fulfill({ contentType: 'text/javascript', body: TOSS_SCRIPT })
          : route.abort(),
    );
    await context.exposeFunction('tossWindow', ({ successUrl, orderId, amount, customerKey }) => {
      const answer = amount ? toss.approve(orderId, amount.value) : toss.registerCard(customerKey);
      return `${successUrl}?${new URLSearchParams(answer)}`;
    });
    await use(context);
  },
});

export async function openAs(page: Page, token: string, address: string) {
  await page.goto('/healthz');
  await page.evaluate((value) => localStorage.setItem('token', value), token);
  await page.goto(address);
}
