import { diff } from '../../audio/core/edits/diff';
import { CodedError, readError } from '../api/read-error';
import type { Saver } from './saver';

/** Saves, and starts a render of just the revision that was on the screen when the user asked for it. */
export async function renderHeard<Document extends object, Started>(
  saver: Saver<Document>,
  start: (revision: number) => Promise<Started>,
): Promise<Started> {
  const heard = saver.store.document();
  const revision = await saver.savedRevision();
  // Saving also brings what others have done meanwhile.
  if (diff(heard, saver.store.document()).length) throw new CodedError('RENDER_NOT_HEARD');
  return start(revision).catch(async (error: unknown) => {
    if (readError(error).code !== 'CONFLICT') throw error;
    await saver.catchUp();
    throw new CodedError('RENDER_NOT_HEARD');
  });
}
