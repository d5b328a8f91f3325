import { useEffect, useRef, useState } from 'react';

/** A quicker job is over before an estimate could help. */
const LEAST_WATCHED_MS = 8000;

/** From the pace of the progress that this page has seen. */
export function useSecondsLeft(progress: number): number | undefined {
  const first = useRef<{ atMs: number; progress: number }>(null);
  const [secondsLeft, setSecondsLeft] = useState<number>();
  useEffect(() => {
    if (!progress) return;
    const since = (first.current ??= { atMs: Date.now(), progress });
    const watchedMs = Date.now() - since.atMs;
    if (watchedMs < LEAST_WATCHED_MS || progress <= since.progress) return;
    setSecondsLeft(((100 - progress) * watchedMs) / (progress - since.progress) / 1000);
  }, [progress]);
  return secondsLeft;
}
