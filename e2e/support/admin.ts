import path from 'node:path';
import { connect, createUser, grantPlan } from './projects';

const origin = () => `http://127.0.0.1:${process.env.ULLIM_E2E_PORT}`;

/** Playwright runs this once the server is up, and its workers inherit the token. */
export default async function makeAdmin() {
  const { email, token } = await createUser(origin(), {}, 'Operator');
  await grantPlan(email, 'premium', path.join(process.env.ULLIM_E2E_DIR, 'data'), 'admin');
  process.env.ULLIM_E2E_ADMIN_TOKEN = token;
}

export function theAdmin() {
  const token = process.env.ULLIM_E2E_ADMIN_TOKEN;
  return { token, ...connect(origin(), { authorization: `Bearer ${token}` }) };
}

/** The admin's pages list the nickname, and `routes.spec.ts` takes any Hangul there for a missing translation. */
export async function setPlan(email: string, plan = 'pro') {
  const { call } = theAdmin();
  const [{ id }] = (await call(`{ users(search: "${email}") { items { id } } }`)).items;
  await call(`mutation { setUserPlan(input: { userId: "${id}", plan: "${plan}" }) { id } }`);
}
