import { skipToken, useQuery } from '@apollo/client/react';
import { useEffect, useRef, useState } from 'react';
import { assertMasterable } from '../../../audio/core/mastering/masterable';
import { apollo } from '../../api/apollo';
import { useCatalog } from '../../api/catalog';
import { useDraft } from '../../api/drafts';
import { CodedError, readError } from '../../api/read-error';
import { upload } from '../../api/upload';
import { graphql } from '../../generated';
import type { AudioSummaryFragment } from '../../generated/graphql';

graphql(`
  fragment AudioSummary on Audio {
    id
    name
    kind
    durationSeconds
    sampleRate
    integratedLufs
    truePeakDbtp
    warnings
    waveform(points: 2000)
  }
`);

export const UPLOAD_AUDIO = graphql(`
  mutation UploadAudio($file: Upload!) {
    uploadAudio(file: $file) {
      ...AudioSummary
    }
  }
`);

export const STORED_AUDIO = graphql(`
  query StoredAudio($id: ID!) {
    audio(id: $id) {
      ...AudioSummary
    }
  }
`);

interface UploadState {
  /** Undefined while another is being sent to take its place. */
  audio?: AudioSummaryFragment;
  sending?: { name: string; share: number };
  failure?: { name: string; error: unknown };
}

/** MIDI can be uploaded, but only a project's track can play it. */
export function requireSound({ kind }: Pick<AudioSummaryFragment, 'kind'>): void {
  if (kind !== 'AUDIO') throw new CodedError('MIDI_NOT_HERE');
}

export function requireFitting({ size }: File, maxMb = Infinity): void {
  if (size > maxMb * 2 ** 20) throw new CodedError('FILE_TOO_LARGE', { maxMb });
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
    if (audio) apollo.writeQuery({ query: STORED_AUDIO, variables: { id: audio.id }, data: { audio } });
    setAudioId(audio?.id);
    setState({});
  };
  const send = async (file: File): Promise<void> => {
    request.current?.abort();
    const { signal } = (request.current = new AbortController());
    const name = file.name.normalize();
    const onProgress = (share: number): void => setState({ sending: { name, share } });
    try {
      requireFitting(file, limits?.maxUploadMb);
      onProgress(0);
      const audio = (await upload(UPLOAD_AUDIO, { file }, { signal, onProgress })).uploadAudio;
      requireSound(audio);
      if (!takesAnySound)
        assertMasterable({ durationSeconds: audio.durationSeconds, integratedLufs: audio.integratedLufs ?? null });
      reset(audio);
    } catch (error) {
      if (!signal.aborted) setState({ failure: { name, error } });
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
