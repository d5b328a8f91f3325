// Turns files that the user brings into tracks, and recordings into clips.
import { withoutExtension } from '../../../../audio/core/file-names';
import { createClip, isBus, MAX_TRACK_NAME_LENGTH, MAX_TRACKS, newId } from '../../../../audio/core/mixer/arrangement';
import { describeError } from '../../../api/errors';
import { CodedError } from '../../../api/read-error';
import type { FinishedTake } from '../../../audio/recording/take-store';
import { toaster } from '../../../controls/toaster';
import { AUDIO_OR_MIDI_NAME, expandFiles } from '../../upload/expand-files';
import { texts as uploadTexts } from '../../upload/texts';
import { holdsTake, placeTake } from '../edits/takes';
import { appendTrack } from '../edits/tracks';
import { DAWPROJECT_NAME } from '../exchange/handed-files';
import { texts } from '../texts';
import type { TrackAudio } from './project-api';
import type { EditorSession } from './session';
import type { Sender, TrackUpload, UploadsOwner } from './track-uploads';

const TOAST_MS = 2500;

export class Arrivals implements UploadsOwner {
  maxUploadMb = Infinity;
  private addedToastId?: string;

  constructor(private readonly session: EditorSession) {}

  /** Files, folders and ZIPs. Call it from the drop event itself. */
  async bring(source: DataTransfer | File[]): Promise<void> {
    const { uploads } = this.session;
    const maxFiles = this.roomForTracks() - uploads.list().filter(({ error }) => !error).length;
    const { files, skipped } = await expandFiles(source, {
      maxFiles,
      maxFileMb: this.maxUploadMb,
      wanted: AUDIO_OR_MIDI_NAME,
    });
    for (const file of files) uploads.start(file);
    if (skipped.length)
      toaster.info({
        title: texts.t('skipped', { count: skipped.length }),
        description: skipped.slice(0, 5).join(', '),
      });
  }

  async take(item: TrackUpload, sender: Sender): Promise<void> {
    // The editor may have been left and opened again by the time that the upload ends.
    const latest = (): Arrivals => this.session.uploads.owner as Arrivals;
    if (DAWPROJECT_NAME.test(item.file.name))
      return (await import('../exchange/import-project')).importProject(item.file, () => latest().session, sender);
    this.check(item);
    const audio = await sender.send(item.file, sender.onProgress);
    latest().add(item, audio);
  }

  /** An open editor shows it in the file's row. */
  onFailed({ file, finished }: TrackUpload, error: unknown): void {
    if (!this.session.isClosed) return;
    const description = texts.t(finished ? 'takeWaiting' : 'addFailed', { reason: describeError(error) });
    toaster.error({ title: file.name.normalize(), description });
  }

  private check({ file, finished }: TrackUpload): void {
    if (!finished && this.roomForTracks() < 1)
      throw new CodedError('PROJECT_FULL', { what: 'tracks', max: MAX_TRACKS });
    if (file.size > this.maxUploadMb * 2 ** 20) throw new CodedError('FILE_TOO_LARGE', { maxMb: this.maxUploadMb });
  }

  private add(item: TrackUpload, audio: TrackAudio): void {
    this.check(item);
    this.session.shelf.add(audio.id, audio);
    if (item.finished) this.addTake(item.finished, audio);
    else this.addTrack(item.file, audio);
  }

  private roomForTracks(): number {
    return MAX_TRACKS - this.session.store.document().tracks.filter((track) => !isBus(track)).length;
  }

  private addTake(finished: FinishedTake, audio: TrackAudio): void {
    const { store, saver, shelf, uploads } = this.session;
    if (!store.edit(placeTake(finished.take, audio.id, shelf.secondsOf, texts.t('recordingName'))))
      throw new CodedError('TAKE_NOT_PLACED');
    void saver.answered().then((refusal) => {
      if (!refusal || holdsTake(store.document(), finished.take.id)) return finished.forget();
      uploads.start(finished.file, finished, new CodedError(refusal.code, refusal.details));
    });
  }

  private addTrack(file: File, audio: TrackAudio): void {
    const { store, selectedId } = this.session;
    const name = withoutExtension(file.name.normalize()).slice(0, MAX_TRACK_NAME_LENGTH).toWellFormed();
    const id = newId();
    if (!store.edit(appendTrack({ id, name, clips: [createClip({ id: newId(), audioId: audio.id })] }))) return;
    selectedId(id);
    if (audio.warnings.includes('INCOMPLETE'))
      toaster.warning({ title: `${name}: ${uploadTexts.t('warning.INCOMPLETE')}` });
    // A dozen files show one toast. It is replaced, since an updated one would keep the first one's deadline.
    if (this.addedToastId) toaster.remove(this.addedToastId);
    this.addedToastId = toaster.create({ type: 'success', title: texts.t('trackAdded', { name }), duration: TOAST_MS });
  }
}
