import type { App } from '../app.js';
import type { RequestContext } from '../context.js';
import { isSameSecret, sign } from '../secrets.js';
import { HOUR_MS } from '../time.js';

export const LINK_LIFETIME_HOURS = 12;

export function signLink({ app, caller }: RequestContext, path: string): string {
  // Whole hours keep a link the same from one query to the next, so that the browser's cache holds.
  const expires = String(((Math.floor(app.now().getTime() / HOUR_MS) + LINK_LIFETIME_HOURS) * HOUR_MS) / 1000);
  return `${caller.origin}${path}?expires=${expires}&signature=${sign(app, 'link', path, expires)}`;
}

export function isValidLink(app: App, path: string, expires: string, signature: string): boolean {
  return isSameSecret(sign(app, 'link', path, expires), signature) && Number(expires) * 1000 > app.now().getTime();
}
