import { makeVar } from '@apollo/client';
import { newId } from '../../../../audio/core/mixer/arrangement';
import { reportError } from '../../../api/errors';
import { MAX_TAKE_MINUTES, recordTake } from '../../../audio/recording/record-take';
import { type FinishedTake, recoverTakes } from '../../../audio/recording/take-store';
import { toaster } from '../../../controls/toaster';
import { RecordingInput } from '../../recording/input';
import { texts as recordingTexts } from '../../recording/texts';
import { appendTrack, trackOf } from '../edits/tracks';
import { texts } from '../texts';
import { beatsOf } from '../timeline/grid';
import type { EditorSession } from './session';

/** Arms a track and records on it. */
export class Recorder {
  readonly input = new RecordingInput();
  readonly armedId = makeVar<string | null>(null);
  readonly countInBars = makeVar(1);
  /** Set while it records. */
  readonly recording = makeVar<{ trackId: string; fromSeconds: number } | null>(null);
  private stopTake: (() => Promise<FinishedTake | undefined>) | undefined;
  private isBusy = false;

  constructor(private readonly session: EditorSession) {}

  /** Null disarms, and lets the microphone go. */
  arm(trackId: string | null): void {
    if (this.recording()) return;
    this.armedId(trackId);
    if (!trackId) return this.input.close();
    this.input.open().catch((error: unknown) => {
      this.armedId(null);
      reportError(error);
    });
  }

  /** A deleted track has no button left to let the microphone go. */
  disarmIfGone(): void {
    if (this.armedId() && !this.isBusy && !trackOf(this.session.store.document(), this.armedId())) this.arm(null);
  }

  toggle(): void {
    if (this.isBusy || (this.recording() && !this.stopTake)) return;
    this.isBusy = true;
    (this.stopTake ? this.stop() : this.start()).catch(reportError).finally(() => (this.isBusy = false));
  }

  /** Sends on what a tab that was closed, or that crashed, had recorded. */
  async recover(): Promise<void> {
    const found = await recoverTakes(this.session.project.id, texts.t('recordingName'));
    for (const finished of found) this.session.uploads.start(finished.file, finished);
    if (found.length) toaster.info({ title: texts.t('takesRecovered', { count: found.length }) });
  }

  close(): void {
    this.stop()
      .catch(reportError)
      .finally(() => this.input.close());
  }

  private async start(): Promise<void> {
    const { session } = this;
    const { store, player } = session;
    const microphone = await this.input.open();
    if (session.isClosed) return;
    const trackId = trackOf(store.document(), this.armedId())?.id ?? this.addTrack();
    if (!trackId) return;
    const { beatsPerBar, beatSeconds } = beatsOf(store.document());
    const loop = session.playedLoop();
    const playheadSeconds = player.positionSeconds();
    const fromSeconds = loop ? store.document().loop!.startSeconds : playheadSeconds;
    this.recording({ trackId, fromSeconds });
    session.followDocument();
    this.stopTake = await recordTake({
      microphone,
      player,
      loop,
      fromSeconds,
      ownerId: session.project.id,
      targetId: trackId,
      name: texts.t('recordingName'),
      countInSeconds: this.countInBars() * beatsPerBar * beatSeconds,
      onOver: (reason) => {
        if (!this.stopTake) return;
        if (reason !== 'stopped') toaster.warning({ title: recordingTexts.t(reason, { minutes: MAX_TAKE_MINUTES }) });
        this.stop()
          .catch(reportError)
          .finally(() => reason === 'unplugged' && this.arm(null));
      },
      onUnkept: () => toaster.warning({ title: recordingTexts.t('unkept'), duration: Infinity }),
    });
  }

  private async stop(): Promise<void> {
    const { stopTake } = this;
    if (!stopTake) return;
    this.stopTake = undefined;
    const finished = await stopTake().finally(() => {
      this.recording(null);
      this.session.followDocument();
    });
    if (finished) this.session.uploads.start(finished.file, finished);
  }

  private addTrack(): string | undefined {
    const id = newId();
    if (!this.session.store.edit(appendTrack({ id, name: texts.t('recordingName') }))) return undefined;
    this.armedId(id);
    this.session.selectedId(id);
    return id;
  }
}
