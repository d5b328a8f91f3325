import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { EntityManager } from 'typeorm';

export const newToken = (): string => randomBytes(32).toString('base64url');
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

export const isSameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));

/** `purpose` keeps a signature made for one use from passing for another. */
export const sign = ({ secret }: { secret: string }, purpose: string, ...parts: string[]): string =>
  createHmac('sha256', secret)
    .update(JSON.stringify([purpose, ...parts]))
    .digest('base64url');

/** Generated on first use and kept in the database, so that every process has the same. */
export async function storedSecret(db: EntityManager, name: string): Promise<string> {
  const [{ value }] = await db.query<{ value: string }[]>(
    'INSERT INTO secrets VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET name = secrets.name RETURNING value',
    [name, newToken()],
  );
  return value;
}
