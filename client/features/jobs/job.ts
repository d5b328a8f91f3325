import { useQuery, useSubscription } from '@apollo/client/react';
import { useSearchParams } from 'react-router';
import { CodedError } from '../../api/read-error';
import { graphql } from '../../generated';
import type { JobStateFragment } from '../../generated/graphql';
import { JOB_KINDS } from './kinds';

graphql(`
  fragment JobState on Job {
    id
    kind
    origin
    subjectId
    subjectRevision
    title
    versionNumber
    status
    stage
    progress
    version
    errorCode
    errorDetails
    outputFormat
    downloadUrl
    downloads {
      audioId
      isInstrumental
      url
      sizeBytes
      integratedLufs
      truePeakDbtp
    }
    createdAt
    finishedAt
    expiresAt
    isExpired
    preview {
      url
      compactUrl
      durationSeconds
      integratedLufs
      waveform
    }
  }
`);

export const JOB = graphql(`
  query Job($id: ID!) {
    job(id: $id) {
      ...JobState
    }
  }
`);

export const JOB_UPDATED = graphql(`
  subscription JobUpdated($id: ID!) {
    jobUpdated(id: $id) {
      ...JobState
    }
  }
`);

export type Job = JobStateFragment;
/** All that is needed to follow a job. */
export type JobHead = Pick<Job, 'id' | 'status' | 'version'>;

export function jobPath({ id, kind, subjectId, outputFormat }: Job): string {
  const page = kind === 'AI_MIXING' && outputFormat === 'stem-2' ? '/mixing/mr' : JOB_KINDS[kind].page;
  const path = subjectId ? `${page}/${subjectId}` : page;
  // The editor shows a project as it is now, and none of its renders.
  return kind === 'RENDER' ? path : `${path}?job=${id}`;
}

export const isActive = ({ status }: JobHead): boolean => status === 'QUEUED' || status === 'RUNNING';
export const jobError = (job: Job): CodedError => new CodedError(job.errorCode ?? 'UNKNOWN', job.errorDetails ?? {});

/** A tool's job lives in the address, so that a reload or Back loses nothing. */
export function useJobParam(): [jobId: string | null, show: (jobId: string | null) => void] {
  const [search, setSearch] = useSearchParams();
  return [search.get('job'), (job) => setSearch(job ? { job } : {})];
}

/** Follows a job until it ends. Answers can cross on the way, so the higher version wins. */
export function useLiveJob<Known extends JobHead | undefined>(known: Known): Job | Known {
  const { data } = useSubscription(JOB_UPDATED, {
    variables: { id: known?.id ?? '' },
    skip: !known || !isActive(known),
    fetchPolicy: 'no-cache',
  });
  const pushed = data?.jobUpdated;
  return known && pushed?.id === known.id && pushed.version > known.version ? pushed : known;
}

export function useJob(id: string): { job: Job | undefined; error: unknown; refetch: () => Promise<unknown> } {
  const { data, error, refetch } = useQuery(JOB, { variables: { id }, fetchPolicy: 'network-only' });
  return { job: useLiveJob(data?.job), error, refetch };
}
