import { makeVar } from '@apollo/client';
import type { MidiSong } from '../../../audio/core/midi/song';
import { scoreOf } from '../../../audio/core/midi/score';
import { createArrangement, type Track } from '../../../audio/core/mixer/arrangement';
import { layOut } from '../../../audio/core/mixer/layout';
import { measureArrangement } from '../../../audio/core/mixer/measure';
import type { Loop } from '../../../audio/core/mixer/loop';
import type { MetronomeSettings } from '../../../audio/core/mixer/metronome';
import type { MixerMeters, Played } from '../../../audio/core/mixer/mixer';
import { CodedError } from '../../api/read-error';
import { audioContext } from '../context';
import { loadKernelModule } from '../kernels';
import { PLAYBACK_RATE_HZ, toFrames } from '../pcm';
import {
  type MasterLoudness,
  MIXER_PROCESSOR,
  type MixerCommand,
  type MixerControl,
  type MixerReport,
} from './messages';
import workletUrl from './mixer.worklet?worker&url';
import type { PlacedClip } from '../streaming/streamer';
import { openStreamerThread, type StreamerThread } from '../streaming/streamer-thread';
import type { StreamedAudio } from '../streaming/window-server';
import { FADE_OUT_WAIT_MS, FOLLOW_EVERY_FRAMES, STREAMED_AHEAD_FRAMES } from '../timing';

export type PlayableSource = { audio: StreamedAudio } | { song: MidiSong };

interface Failures {
  onSourceError: (audioId: string, error: unknown) => void;
  onError: (error: unknown) => void;
}

/** Plays an arrangement through the mixer's worklet. It starts fetching at once, so that play finds audio waiting. */
export class ProjectPlayer {
  readonly status = makeVar<'stopped' | 'waiting' | 'playing'>('stopped');
  readonly positionSeconds = makeVar(0);
  readonly isLossless = makeVar(false);
  /** The latest, while it plays. */
  meters: MixerMeters | undefined;
  /** It stays through a pause. */
  loudness: MasterLoudness | undefined;
  /** They hear where playback is on the context's clock, for a recorder to place its take by. */
  readonly reportListeners = new Set<(report: MixerReport) => void>();
  private onRecordingOver: (() => void) | undefined;
  private readonly sources = new Map<string, PlayableSource>();
  private arrangement: Played = createArrangement();
  private placed = new WeakMap<Track['clips'], PlacedClip[]>();
  private knownEndFrame: number | undefined;
  private loop: Loop | null = null;
  private metronome: MetronomeSettings | null = null;
  private engine: { node: AudioWorkletNode; streamer: StreamerThread } | undefined;
  private opening: Promise<void> | undefined;
  private serial = 0;
  private followedFrame = 0;
  private isDisposed = false;

  constructor(private readonly failures: Failures) {
    // The first play tries again, and reports what fails.
    this.open().catch(() => {});
  }

  /** An audio without a source is silent, and nothing waits for it. */
  setSources(sources: Map<string, PlayableSource>): void {
    if (sources.size === this.sources.size && [...sources].every(([id, source]) => this.sources.get(id) === source))
      return;
    for (const [audioId, source] of this.sources) {
      if (sources.get(audioId) === source) continue;
      this.sources.delete(audioId);
      void this.engine?.streamer.service.remove(audioId);
      this.send({ type: 'remove', audioId });
    }
    for (const [audioId, source] of sources) {
      if (this.sources.has(audioId)) continue;
      this.sources.set(audioId, source);
      this.connect(audioId, source);
    }
    this.placed = new WeakMap();
    this.knownEndFrame = undefined;
    this.follow();
  }

  /** Tracks that are the same objects as before cost nothing. */
  setArrangement({ tracks, master }: Played): void {
    const before = this.arrangement;
    if (tracks === before.tracks && master === before.master) return;
    this.arrangement = { tracks, master };
    const known = new Set(before.tracks);
    this.send({
      type: 'arrange',
      tracks: tracks.map((track) => (known.has(track) ? track.id : track)),
      master: master === before.master ? undefined : master,
    });
    this.knownEndFrame = undefined;
    if (tracks.length !== known.size || tracks.some(({ clips }) => !this.placed.has(clips))) this.follow();
  }

  setLoop(loop: Loop | null): void {
    this.loop = loop;
    this.send({ type: 'loop', loop });
    if (this.isPastLoop(this.positionSeconds())) this.seek(this.positionSeconds());
    else this.follow();
  }

  resetLoudness(): void {
    this.loudness = undefined;
    this.send({ type: 'resetLoudness' });
  }

  setMetronome(settings: MetronomeSettings | null): void {
    this.metronome = settings;
    this.send({ type: 'metronome', settings });
  }

  toggle(): void {
    if (this.status() !== 'stopped') return this.pause();
    this.status('waiting');
    const frame = toFrames(this.positionSeconds());
    if (frame >= (this.loop?.endFrame ?? this.endFrame)) this.seek((this.loop?.startFrame ?? 0) / PLAYBACK_RATE_HZ);
    else this.sendTransport();
    Promise.all([audioContext().resume(), this.open()]).catch((error: unknown) => this.fail(error));
  }

  /** Plays from a time that may lie before 0, and on past the last clip. It takes no seek until it is paused. */
  record(fromSeconds: number, onOver: () => void): void {
    this.pause();
    this.seek(fromSeconds);
    this.onRecordingOver = onOver;
    this.toggle();
  }

  pause(): void {
    const { onRecordingOver } = this;
    this.onRecordingOver = undefined;
    this.status('stopped');
    this.sendTransport();
    this.meters = undefined;
    if (this.positionSeconds() < 0) this.seek(0);
    else this.follow();
    onRecordingOver?.();
  }

  stop(): void {
    this.pause();
    this.seek(0);
  }

  /** While a loop plays, a seek past its end goes to its start. */
  seek(wantedSeconds: number): void {
    if (!this.onRecordingOver) this.moveTo(wantedSeconds);
  }

  private moveTo(wantedSeconds: number): void {
    const seconds = this.isPastLoop(wantedSeconds) ? this.loop!.startFrame / PLAYBACK_RATE_HZ : wantedSeconds;
    this.positionSeconds(seconds);
    this.sendTransport(toFrames(seconds));
    this.follow();
  }

  dispose(): void {
    this.isDisposed = true;
    this.pause();
    this.close();
  }

  private get endFrame(): number {
    if (this.onRecordingOver) return Infinity;
    return (this.knownEndFrame ??= measureArrangement(this.arrangement, this.framesOf, PLAYBACK_RATE_HZ).tailsEndFrame);
  }

  private isPastLoop(seconds: number): boolean {
    return this.status() !== 'stopped' && toFrames(seconds) >= (this.loop?.endFrame ?? Infinity);
  }

  private open(): Promise<void> {
    this.opening ??= this.startEngine().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    });
    return this.opening;
  }

  private async startEngine(): Promise<void> {
    const context = audioContext().rawContext as AudioContext;
    const [module] = await Promise.all([loadKernelModule(), context.audioWorklet.addModule(workletUrl)]);
    const streamer = await openStreamerThread({
      renewLinks: async (audioId) => (this.sources.get(audioId) as { audio: StreamedAudio }).audio.renewLinks(),
      onRefused: (audioId, status) => this.failures.onSourceError(audioId, new CodedError('HTTP', { status })),
      onLossless: (isLossless) => this.isLossless(isLossless),
    });
    if (this.isDisposed) return streamer.close();
    const node = new AudioWorkletNode(context, MIXER_PROCESSOR, {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { module },
    });
    node.port.onmessage = ({ data }: MessageEvent<MixerReport>) => this.receive(data);
    node.onprocessorerror = (error) => {
      this.close();
      this.fail(error);
    };
    node.connect(context.destination);
    node.port.postMessage({ type: 'connect', port: streamer.workletPort } satisfies MixerControl, [
      streamer.workletPort,
    ]);
    this.engine = { node, streamer };
    for (const [audioId, source] of this.sources) this.connect(audioId, source);
    this.send({ type: 'arrange', ...this.arrangement });
    this.setLoop(this.loop);
    this.setMetronome(this.metronome);
    this.moveTo(this.positionSeconds());
  }

  private close(): void {
    const { engine } = this;
    this.engine = this.opening = undefined;
    setTimeout(() => {
      engine?.node.port.postMessage({ type: 'dispose' } satisfies MixerControl);
      engine?.streamer.close();
      engine?.node.disconnect();
    }, FADE_OUT_WAIT_MS);
  }

  private connect(audioId: string, source: PlayableSource): void {
    if (!this.engine) return;
    if ('song' in source) return this.send({ type: 'addMidi', audioId, score: scoreOf(source.song, PLAYBACK_RATE_HZ) });
    const { truePeakDbtp, links } = source.audio;
    void this.engine.streamer.service.add(audioId, truePeakDbtp, links);
    this.send({ type: 'addAudio', audioId, frames: source.audio.frames });
  }

  private readonly framesOf = (audioId: string): number => {
    const source = this.sources.get(audioId);
    return !source ? 0 : 'song' in source ? toFrames(source.song.durationSeconds) : source.audio.frames;
  };

  private placedClipsOf({ clips }: Track): PlacedClip[] {
    const placed =
      this.placed.get(clips) ??
      layOut(clips, this.framesOf, PLAYBACK_RATE_HZ).map(({ audioId, start, end, sourceOffset }) => ({
        audioId,
        clip: { start, end, sourceOffset },
      }));
    this.placed.set(clips, placed);
    return placed;
  }

  private follow(): void {
    this.followedFrame = toFrames(this.positionSeconds());
    const { followedFrame: position, loop } = this;
    const isNear = ({ start, end }: PlacedClip['clip'], from: number): boolean =>
      end > from && start < from + STREAMED_AHEAD_FRAMES;
    const clips = this.arrangement.tracks
      .flatMap((track) => this.placedClipsOf(track))
      .filter(({ clip }) => isNear(clip, position) || (loop && isNear(clip, loop.startFrame)));
    const isPlaying = this.status() !== 'stopped';
    void this.engine?.streamer.service.follow({ clips, position, loop, isPlaying, hasSources: this.sources.size > 0 });
  }

  private receive(report: MixerReport): void {
    const { serial, frame, isWaiting, meters } = report;
    if (serial !== this.serial) return;
    for (const listener of this.reportListeners) listener(report);
    if (frame >= Math.max(this.endFrame, this.loop?.endFrame ?? 0)) return this.stop();
    this.status(isWaiting ? 'waiting' : 'playing');
    this.positionSeconds(frame / PLAYBACK_RATE_HZ);
    this.meters = meters;
    this.loudness = report.loudness;
    if (Math.abs(frame - this.followedFrame) >= FOLLOW_EVERY_FRAMES) this.follow();
  }

  private fail(error: unknown): void {
    this.pause();
    this.failures.onError(error);
  }

  private sendTransport(seekFrame?: number): void {
    this.send({ type: 'transport', serial: ++this.serial, isPlaying: this.status() !== 'stopped', seekFrame });
  }

  private send(command: MixerCommand): void {
    void this.engine?.streamer.service.tellWorklet(command);
  }
}
