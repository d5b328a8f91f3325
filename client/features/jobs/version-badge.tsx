import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { JobKind } from '../../generated/graphql';
import type { Job } from './job';

const NUMBERED_KINDS: JobKind[] = ['ALBUM', 'AI_MASTERING', 'PRO_MASTERING', 'MIXING_CHAIN', 'COVER'];

type NumberedJob = Pick<Job, 'kind' | 'status' | 'versionNumber'>;

/** The number in a master's file name. A job that gave no result has given its number back. */
export function VersionBadge({ job: { kind, status, versionNumber } }: { job: NumberedJob }): ReactNode {
  if (!NUMBERED_KINDS.includes(kind) || status === 'FAILED' || status === 'CANCELLED') return null;
  return <Badge variant="outline" colorPalette="gray">{`v${versionNumber}`}</Badge>;
}
