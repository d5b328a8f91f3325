import { randomInt } from 'node:crypto';
import getPort, { portNumbers } from 'get-port';

/** Below the range that outgoing connections draw from, so that it is still free when a slow server binds it. */
export const freePort = (): Promise<number> => getPort({ port: portNumbers(randomInt(15_000, 30_000), 32_000) });
