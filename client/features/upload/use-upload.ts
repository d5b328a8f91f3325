import { skipToken, useQuery } from '@apollo/client/react';
import { useEffect, useRef, useState } from 'react';
import { useCatalog } from '../../api/catalog';
import { useDraft } from '../../api/drafts';
import { readError } from '../../api/read-error';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { rememberAudio, sendAudio, STORED_AUDIO } from './send-audio';

interface UploadState {
  /** Undefined while another is being sent to take its place. */
  audio?: AudioSummaryFragment;
  sending?: { name: string; share: number };
  failure?: { name: string; file: File; error: unknown };
}

export interface Upload extends UploadState {
  start: (file: File) => void;
  /** Takes out what the slot shows. Where that is an upload under way, the file before it comes back. */
  remove: () => void;
  /** Stops any upload, and empties the slot or fills it with audio that the server already has. */
  reset: (audio?: AudioSummaryFragment | null) => void;
}

/**
 * One slot's file, kept as the draft of that name. A file that fails, or that could not be mastered, leaves the one
 * before it in place.
 */
export function useUpload(draft: string, { takesAnySound = false } = {}): Upload {
  const limits = useCatalog()?.limits;
  const [audioId, setAudioId] = useDraft<string | undefined>(draft, undefined);
  // One that has expired, or is of a login that has, leaves the slot empty. The id stays for when the user is back.
  const { data, previousData, error } = useQuery(STORED_AUDIO, audioId ? { variables: { id: audioId } } : skipToken);
  const stored = error && readError(error).code === 'NOT_FOUND' ? undefined : (data ?? previousData)?.audio;
  const [state, setState] = useState<Omit<UploadState, 'audio'>>({});
  const request = useRef<AbortController>(null);
  useEffect(() => () => request.current?.abort(), []);

  const reset: Upload['reset'] = (audio) => {
    request.current?.abort();
    if (audio) rememberAudio(audio);
    setAudioId(audio?.id);
    setState({});
  };
  const send = async (file: File): Promise<void> => {
    request.current?.abort();
    const { signal } = (request.current = new AbortController());
    const name = file.name.normalize();
    const onProgress = (share: number): void => setState({ sending: { name, share } });
    try {
      onProgress(0);
      reset(await sendAudio(file, { maxMb: limits?.maxUploadMb, takesAnySound, signal, onProgress }));
    } catch (error) {
      if (!signal.aborted) setState({ failure: { name, file, error } });
    }
  };

  return {
    ...state,
    audio: !state.sending && stored?.id === audioId ? stored : undefined,
    start: (file) => void send(file),
    remove: () => reset(state.sending && stored?.id === audioId ? stored : undefined),
    reset,
  };
}
