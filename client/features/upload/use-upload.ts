import { useEffect, useRef, useState } from 'react';
import { useCatalog } from '../../api/catalog';
import { CodedError } from '../../api/read-error';
import { upload } from '../../api/upload';
import { graphql } from '../../generated';
import type { AudioSummaryFragment } from '../../generated/graphql';

graphql(`
  fragment AudioSummary on Audio {
    id
    name
    durationSeconds
    integratedLufs
    truePeakDbtp
    warnings
    waveform(points: 2000)
  }
`);

const UPLOAD_AUDIO = graphql(`
  mutation UploadAudio($file: Upload!) {
    uploadAudio(file: $file) {
      ...AudioSummary
    }
  }
`);

interface UploadState {
  audio?: AudioSummaryFragment;
  sending?: { name: string; share: number };
  failure?: { name: string; error: unknown };
}

export interface Upload extends UploadState {
  start: (file: File) => void;
  /** Stops any upload, and empties the slot or fills it with audio that the server already has. */
  reset: (audio?: AudioSummaryFragment | null) => void;
}

/** One slot's file. The page holds it, so that it outlives the form while a job runs. */
export function useUpload(): Upload {
  const limits = useCatalog()?.limits;
  const [state, setState] = useState<UploadState>({});
  const request = useRef<AbortController>(null);
  useEffect(() => () => request.current?.abort(), []);

  const send = async (file: File): Promise<void> => {
    request.current?.abort();
    const { signal } = (request.current = new AbortController());
    const name = file.name.normalize();
    const onProgress = (share: number): void => setState({ sending: { name, share } });
    try {
      if (limits && file.size > limits.maxUploadMb * 2 ** 20)
        throw new CodedError('FILE_TOO_LARGE', { maxMb: limits.maxUploadMb });
      onProgress(0);
      setState({ audio: (await upload(UPLOAD_AUDIO, { file }, { signal, onProgress })).uploadAudio });
    } catch (error) {
      if (!signal.aborted) setState({ failure: { name, error } });
    }
  };

  return {
    ...state,
    start: (file) => void send(file),
    reset: (audio) => {
      request.current?.abort();
      setState({ audio: audio ?? undefined });
    },
  };
}
