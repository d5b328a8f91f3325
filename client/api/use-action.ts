import { useRef, useState } from 'react';
import { randomKey } from './credentials';
import { reportError } from './errors';

/**
 * Runs what a button starts, one at a time, and reports its failure. The same input gets the same idempotency key
 * until it succeeds, so pressing again after a lost answer cannot start, or charge for, a second job.
 */
export function useAction<Input = void>(
  action: (input: Input, idempotencyKey: string) => Promise<unknown>,
  onError: (error: unknown) => void = reportError,
): [run: (input: Input) => void, isRunning: boolean] {
  const [isRunning, setRunning] = useState(false);
  const attempt = useRef<{ json: string; key: string; isRunning: boolean }>(null);

  const run = async (input: Input): Promise<void> => {
    if (attempt.current?.isRunning) return;
    const json = JSON.stringify([input]);
    const current = { json, key: attempt.current?.json === json ? attempt.current.key : randomKey(), isRunning: true };
    attempt.current = current;
    setRunning(true);
    try {
      await action(input, current.key);
      attempt.current = null;
    } catch (error) {
      onError(error);
    }
    current.isRunning = false;
    setRunning(false);
  };
  return [(input) => void run(input), isRunning];
}
