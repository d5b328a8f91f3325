import { Progress } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface ProgressBarProps extends Progress.RootProps {
  label: string;
  /** Null while it cannot be told. */
  percent: number | null;
}

export function ProgressBar({ label, percent, ...style }: ProgressBarProps): ReactNode {
  return (
    <Progress.Root size="xs" shape="full" value={percent} {...style}>
      <Progress.Track aria-label={label}>
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}
