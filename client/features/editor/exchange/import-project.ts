import { BlobWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { fileNameOf, openArchive } from '../../../../audio/core/dawproject/archive';
import { withSources } from '../../../../audio/core/dawproject/read-project';
import { findProblem } from '../../../../audio/core/mixer/problems';
import type { ProjectDocument } from '../../../../audio/core/mixer/project-document';
import { CodedError, readError } from '../../../api/read-error';
import type { TrackAudio } from '../state/project-api';
import type { EditorSession } from '../state/session';
import type { Sender } from '../state/track-uploads';

/** Faults of one file, which the rest of the project does without. */
const FILE_FAULT = /^(NOT_AUDIO|AUDIO_|MIDI_|UNSUPPORTED_|FILE_TOO_LARGE)/;

function refuseAsDamaged(): never {
  throw new CodedError('NOT_DAWPROJECT');
}

/** So that trying again goes on where it stopped. */
const uploaded = new WeakMap<File, TrackAudio[]>();

/** Adds a `.dawproject`'s tracks as one step. A project that has none yet takes its tempo and master too. */
export async function importProject(
  file: File,
  sessionOf: () => EditorSession,
  { send, onProgress }: Sender,
): Promise<void> {
  const archive = await openArchive(file);
  const { account, sources } = archive;
  const joined = (current: ProjectDocument, imported = archive.document): ProjectDocument => ({
    ...current,
    ...(!current.tracks.length && imported),
    tracks: [...current.tracks, ...imported.tracks],
    markers: [...current.markers, ...imported.markers],
  });
  function requireRoom(): void {
    const problem = findProblem(joined(sessionOf().store.document()));
    if (problem) throw new CodedError(problem.code, problem.details);
  }
  requireRoom();

  const audios = uploaded.get(file) ?? uploaded.set(file, []).get(file)!;
  for (const [index, { path, midi }] of sources.entries()) {
    const [name, entry] = [fileNameOf(path), archive.entryOf(path)];
    if (audios[index]) continue;
    if (!midi && !entry) account.note('missingFile', name);
    else if (!midi && entry!.uncompressedSize > sessionOf().arrivals.maxUploadMb * 2 ** 20)
      account.note('unreadableFile', name);
    else {
      const content = midi ?? (await entry!.getData<Blob>(new BlobWriter()).catch(refuseAsDamaged));
      try {
        audios[index] = await send(new File([content], name), (share) => onProgress((index + share) / sources.length));
      } catch (error) {
        if (!FILE_FAULT.test(readError(error).code)) throw error;
        account.note('unreadableFile', name);
      }
    }
  }

  requireRoom();
  const { store, shelf, dialog } = sessionOf();
  const { master, ...imported } = withSources(
    archive,
    Array.from(sources, (_, index) => audios[index] && { ...audios[index], audioId: audios[index].id }),
  );
  const isMasterUsed = master.fxChain.length > 0 || master.automation.length > 0 || master.volume !== 1;
  if (isMasterUsed && store.document().tracks.length) account.note('master');
  audios.forEach((audio) => shelf.add(audio.id, audio));
  if (store.edit((current) => joined(current, { ...imported, master })))
    dialog({ kind: 'imported', losses: account.losses });
}
