import { useQuery } from '@apollo/client/react';
import { useMemo } from 'react';
import type { CoverControls, CoverPlan } from '../../../audio/core/cover/plan';
import type { MasterBus } from '../../../audio/core/mastering/recipe';
import { graphql } from '../../generated';
import type { AudioSummaryFragment, CoverResultQuery } from '../../generated/graphql';

const COVER_RESULT = graphql(`
  query CoverResult($id: ID!) {
    job(id: $id) {
      id
      revisionsLeft
      output {
        ...AudioSummary
      }
      coverReport {
        plan
        controls
        bus
        backing {
          id
          durationSeconds
        }
        takes {
          raw {
            id
            durationSeconds
          }
          clean {
            id
            durationSeconds
          }
          report {
            ...VocalWork
          }
        }
      }
    }
  }
`);

export interface FinishedCover extends Pick<NonNullable<CoverResultQuery['job']['coverReport']>, 'backing' | 'takes'> {
  jobId: string;
  revisionsLeft: number;
  output: AudioSummaryFragment;
  plan: CoverPlan;
  controls: CoverControls;
  bus: MasterBus;
}

export function useFinishedCover(jobId: string): {
  cover?: FinishedCover;
  error?: unknown;
  refetch: () => Promise<unknown>;
} {
  const { data, error, refetch } = useQuery(COVER_RESULT, { variables: { id: jobId }, fetchPolicy: 'no-cache' });
  const cover = useMemo(() => {
    const { coverReport, output, revisionsLeft } = data?.job ?? {};
    return coverReport ? ({ ...coverReport, jobId, output, revisionsLeft } as unknown as FinishedCover) : undefined;
  }, [data, jobId]);
  return { cover, error, refetch };
}
