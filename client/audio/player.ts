import type { ChainItem } from '../../audio/core/effects/parameters';
import { audioContext } from './context';
import type { DeckTrack } from './deck';
import { loadKernelModule } from './kernels';
import {
  PLAYER_PROCESSOR,
  type PlayerCommand,
  type PlayerMessage,
  type PlayerOptions,
  type PlayerReport,
} from './messages';
import { PLAYBACK_RATE_HZ, toFrames } from './pcm';
import { clipsOf, type Playable, sourcesOf, trackOf } from './playable';
import workletUrl from './player.worklet?worker&url';
import type { Monitoring } from './rack/rack';
import { RackMeters } from './rack/rack-meters';
import { SourceLinks } from './source-links';
import { openStreamerThread, prepareStreamerThread, type StreamerThread } from './streaming/streamer-thread';
import { FADE_OUT_WAIT_MS, FOLLOW_EVERY_FRAMES } from './timing';

/** All that the play button and the playhead need of a player. */
export type Controllable = Pick<Player, 'state' | 'subscribe' | 'play' | 'pause' | 'seek'>;

export interface PlayerState {
  isPlaying: boolean;
  isWaiting: boolean;
  /** False while a compressed copy stands in for any of what is about to play. */
  isLossless: boolean;
  positionSeconds: number;
}

const RETRY_MS = 1000;

let workletLoading: Promise<void> | undefined;
/** One player of a tab sounds at a time. */
let pauseLastPlayer: (() => void) | undefined;

/** Soon after a click, this lets a player start by itself later, and without a wait. */
export function wakeAudio(): Promise<unknown> {
  const context = audioContext();
  prepareStreamerThread();
  workletLoading ??= (context.rawContext as AudioContext).audioWorklet.addModule(workletUrl).catch((error: unknown) => {
    workletLoading = undefined;
    throw error;
  });
  return Promise.all([context.resume(), workletLoading]);
}

/** Streams versions of one song to a worklet that plays them on one playhead. No audio loads until the first play. */
export class Player {
  state: PlayerState = { isPlaying: false, isWaiting: false, isLossless: false, positionSeconds: 0 };
  /** Silent without a chain. */
  readonly meters = new RackMeters();
  private readonly listeners = new Set<() => void>();
  private readonly links = new SourceLinks(
    (audioId, links) => {
      void this.engine?.streamer.service.add(audioId, links.truePeakDbtp ?? null, links);
      this.follow();
    },
    (_audioId, error) => {
      if (!this.state.isPlaying) return;
      // A TypeError is how fetch says that the network is down, which passes.
      if (error instanceof TypeError) setTimeout(() => this.fetchLinks(), RETRY_MS);
      else this.fail(error);
    },
  );
  private audios: Playable[] = [];
  private tracks: DeckTrack[] = [];
  private hasOpenings = true;
  private chain: ChainItem[] | undefined;
  private monitoring: Monitoring | undefined;
  private engine: { node: AudioWorkletNode; streamer: StreamerThread } | undefined;
  private serial = 0;
  private followedFrame = 0;

  constructor(
    private readonly isLooping: boolean,
    private readonly onError: (error: unknown) => void,
  ) {}

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Playback carries on through a change. The server starts to prepare whatever is new. */
  setAudios(audios: Playable[]): void {
    this.audios = audios;
    const tracks = audios.map((audio) => trackOf(this.hasOpenings ? audio : { ...audio, opening: undefined }));
    if (JSON.stringify(tracks) === JSON.stringify(this.tracks)) return;
    this.tracks = tracks;
    this.send({ type: 'tracks', tracks });
    this.fetchLinks();
    this.follow();
  }

  play(): void {
    if (pauseLastPlayer !== this.pause) pauseLastPlayer?.();
    pauseLastPlayer = this.pause;
    this.update({ isPlaying: true, isWaiting: !this.engine });
    this.fetchLinks();
    this.start().catch((error: unknown) => this.fail(error));
  }

  pause = (): void => {
    this.update({ isPlaying: false, isWaiting: false });
    this.sendTransport();
  };

  seek(positionSeconds: number): void {
    this.update({ positionSeconds });
    this.sendTransport(positionSeconds);
    // A jump breaks the sound anyway, so a file that is ready takes over from its opening here.
    if (this.tracks.every(({ audioId }) => audioId && this.links.isReady(audioId))) this.dropOpenings();
  }

  /** A player that is to have a chain, even an empty one, must be given it before the first play. */
  setChain(chain: ChainItem[]): void {
    this.chain = chain;
    this.meters.forgetIntegrated();
    this.send({ type: 'chain', chain });
  }

  setMonitoring(monitoring: Monitoring): void {
    this.monitoring = monitoring;
    this.send({ type: 'monitoring', monitoring });
  }

  restartLoudness(): void {
    this.meters.forgetIntegrated();
    this.send({ type: 'restartLoudness' });
  }

  /** Frees the worklet and its audio; `play` takes them up again. */
  release(): void {
    this.pause();
    const { engine } = this;
    this.engine = undefined;
    this.update({ isLossless: false });
    setTimeout(() => {
      engine?.node.port.postMessage({ type: 'dispose' } satisfies PlayerCommand);
      engine?.streamer.close();
      engine?.node.disconnect();
    }, FADE_OUT_WAIT_MS);
  }

  private fetchLinks(): void {
    this.links.fetch(this.audios.flatMap(sourcesOf));
  }

  private dropOpenings(): void {
    this.hasOpenings = false;
    this.setAudios(this.audios);
  }

  private async start(): Promise<void> {
    const context = audioContext();
    if (this.engine) {
      this.sendTransport();
      return context.resume();
    }
    const [kernelModule] = await Promise.all([this.chain && loadKernelModule(), wakeAudio()]);
    const streamer = await openStreamerThread({
      renewLinks: (audioId) => this.links.renew(audioId),
      onRefused: (audioId, status) => this.meetRefusal(audioId, status),
      onLossless: (isLossless) => this.update({ isLossless }),
    });
    if (!this.state.isPlaying || this.engine) return streamer.close();

    const nativeContext = context.rawContext as AudioContext;
    const node = new AudioWorkletNode(nativeContext, PLAYER_PROCESSOR, {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { isLooping: this.isLooping, kernelModule } satisfies PlayerOptions,
    });
    node.port.onmessage = ({ data }: MessageEvent<PlayerMessage>) =>
      'report' in data ? this.receive(data.report) : this.meters.hear(data.reading);
    node.onprocessorerror = (event) => this.fail(event);
    node.connect(nativeContext.destination);
    this.engine = { node, streamer };
    this.send({ type: 'connect', port: streamer.workletPort }, [streamer.workletPort]);
    this.send({ type: 'tracks', tracks: this.tracks });
    if (this.chain) this.setChain(this.chain);
    if (this.monitoring) this.setMonitoring(this.monitoring);
    for (const [audioId, links] of this.links.ready)
      void streamer.service.add(audioId, links.truePeakDbtp ?? null, links);
    this.sendTransport(this.state.positionSeconds);
  }

  /** An opening is kept only for a few minutes, and the file then plays in its place. */
  private meetRefusal(audioId: string, status: number): void {
    if (this.tracks.some(({ opening }) => opening?.audioId === audioId)) this.dropOpenings();
    else if (this.engine && this.tracks.some((track) => track.audioId === audioId))
      this.fail(new Error(`Playback audio answered ${status}`));
  }

  private receive({ serial, frame, isWaiting, hasEnded }: PlayerReport): void {
    if (serial !== this.serial) return;
    if (hasEnded) {
      this.pause();
      return this.seek(0);
    }
    this.update({ isWaiting, positionSeconds: frame / PLAYBACK_RATE_HZ });
    if (Math.abs(frame - this.followedFrame) >= FOLLOW_EVERY_FRAMES) this.follow();
  }

  private follow(): void {
    this.followedFrame = toFrames(this.state.positionSeconds);
    const clips = clipsOf(this.tracks);
    const endFrame = Math.max(0, ...this.tracks.map(({ frames }) => frames));
    void this.engine?.streamer.service.follow({
      clips,
      position: this.followedFrame,
      loop: this.isLooping && endFrame ? { startFrame: 0, endFrame } : null,
      isPlaying: this.state.isPlaying,
      hasSources: clips.some(({ audioId, isMuted }) => !isMuted && this.links.isReady(audioId)),
      // What a loop fetches too late for this round is in time for the next.
      sparesSlowLine: !this.isLooping,
    });
  }

  private fail(error: unknown): void {
    this.release();
    this.onError(error);
  }

  private sendTransport(seekSeconds?: number): void {
    const seekFrame = seekSeconds === undefined ? undefined : toFrames(seekSeconds);
    this.send({ type: 'transport', serial: ++this.serial, isPlaying: this.state.isPlaying, seekFrame });
    this.follow();
  }

  private send(command: PlayerCommand, transfer: Transferable[] = []): void {
    this.engine?.node.port.postMessage(command, transfer);
  }

  private update(change: Partial<PlayerState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
