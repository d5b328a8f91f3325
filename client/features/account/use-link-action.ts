import { useCallback, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';

interface LinkAction {
  isDone: boolean;
  error?: unknown;
  refetch: () => Promise<void>;
}

/** Sends the secret after the address's `#` once the page opens. */
export function useLinkAction(send: (secret: string) => Promise<unknown>): LinkAction {
  const secret = useLocation().hash.slice(1);
  const [outcome, setOutcome] = useState<Omit<LinkAction, 'refetch'>>({ isDone: false });
  const refetch = useCallback(
    () =>
      send(secret).then(
        () => setOutcome({ isDone: true }),
        (error: unknown) => setOutcome({ isDone: false, error }),
      ),
    [send, secret],
  );
  const sent = useRef<string>(undefined);
  useEffect(() => {
    if (sent.current !== secret) void refetch();
    sent.current = secret;
  }, [secret, refetch]);
  return { ...outcome, refetch };
}
