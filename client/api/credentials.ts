/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP. */
export const randomKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const TOKEN_KEY = 'token';

/** A visitor's results belong to this key, and move to the account at login. */
function visitorKey(): string {
  const key = localStorage.getItem('visitorKey') ?? randomKey();
  localStorage.setItem('visitorKey', key);
  return key;
}

function authorization(): { authorization?: string } {
  const token = localStorage.getItem(TOKEN_KEY);
  return token ? { authorization: `Bearer ${token}` } : {};
}

export const credentialHeaders = (): Record<string, string> => ({ ...authorization(), 'x-visitor-key': visitorKey() });
export const connectionParams = (): Record<string, string> => ({ ...authorization(), visitorKey: visitorKey() });
