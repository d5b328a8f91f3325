import pLimit from 'p-limit';
import { assertMasterable } from '../../../audio/core/mastering/masterable';
import { apollo } from '../../api/apollo';
import { CodedError } from '../../api/read-error';
import { upload, type UploadOptions } from '../../api/upload';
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

const UPLOAD_AUDIO = graphql(`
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

/** For a list of files. More at once would take all of the browser's connections, and on a slow line none would finish. */
export const inTurn = pLimit(3);

/** MIDI can be uploaded, but only a project's track can play it. */
export function requireSound({ kind }: Pick<AudioSummaryFragment, 'kind'>): void {
  if (kind !== 'AUDIO') throw new CodedError('MIDI_NOT_HERE');
}

export function requireFitting({ size }: File, maxMb = Infinity): void {
  if (size > maxMb * 2 ** 20) throw new CodedError('FILE_TOO_LARGE', { maxMb });
}

export const rememberAudio = (audio: AudioSummaryFragment): void =>
  void apollo.writeQuery({ query: STORED_AUDIO, variables: { id: audio.id }, data: { audio } });

interface SendOptions extends UploadOptions {
  maxMb: number | undefined;
  /** Otherwise it must be long and loud enough to master. */
  takesAnySound?: boolean;
}

export async function sendAudio(
  file: File,
  { maxMb, takesAnySound, ...options }: SendOptions,
): Promise<AudioSummaryFragment> {
  requireFitting(file, maxMb);
  const audio = (await upload(UPLOAD_AUDIO, { file }, options)).uploadAudio;
  requireSound(audio);
  if (!takesAnySound)
    assertMasterable({ durationSeconds: audio.durationSeconds, integratedLufs: audio.integratedLufs ?? null });
  rememberAudio(audio);
  return audio;
}

/** Asked afresh, so that audio which is gone says so here, and not by an empty form. */
export const fetchAudio = async (id: string): Promise<AudioSummaryFragment> =>
  (await apollo.query({ query: STORED_AUDIO, variables: { id }, fetchPolicy: 'network-only' })).data!.audio;
