import { useEffect, useState } from 'react';
import type { Arrangement } from '../../../audio/core/mixer/arrangement';
import { reportError } from '../../api/errors';
import { CodedError } from '../../api/read-error';
import { type PlayableSource, ProjectPlayer } from '../../audio/multitrack/project-player';
import { toFrames } from '../../audio/pcm';
import type { Controllable, PlayerState } from '../../audio/player';
import { storedSource } from '../../audio/sources';
import type { Retuning } from '../../audio/streaming/retuned-server';

/** What a clip's `audioId` names: a stored file, or with `retuning` a tuning of one. */
export interface Voiced {
  id: string;
  durationSeconds: number;
  retuning?: Retuning;
}

/** A project's player with the buttons of any other. */
export class ArrangementPlayer implements Controllable {
  readonly project = new ProjectPlayer({ onSourceError: () => this.fail(), onError: () => this.fail() });
  state: PlayerState = { isPlaying: false, isWaiting: false, isLossless: false, positionSeconds: 0 };
  private readonly listeners = new Set<() => void>();
  private readonly links = new Map<string, ReturnType<ReturnType<typeof storedSource>['fetchLinks']>>();
  private sources = new Map<string, PlayableSource>();
  private latest?: { arrangement: Arrangement; audios: Voiced[] };
  private isReady = false;
  private wantsToPlay = false;

  constructor() {
    const { status, isLossless, positionSeconds } = this.project;
    for (const variable of [status, isLossless, positionSeconds]) {
      const hear = (): void => {
        variable.onNextChange(hear);
        this.publish();
      };
      variable.onNextChange(hear);
    }
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The arrangement before it plays on until all the audio of this one can be fetched. */
  async load(arrangement: Arrangement, audios: Voiced[]): Promise<void> {
    const order = (this.latest = { arrangement, audios });
    const sources = await Promise.all(audios.map(async (audio) => [audio.id, await this.sourceOf(audio)] as const));
    if (order !== this.latest) return;
    this.project.setSources((this.sources = new Map(sources)));
    this.project.setArrangement(arrangement);
    this.isReady = true;
    if (this.wantsToPlay) this.play();
  }

  /** Resolves once it can play, and tries again what failed to load. */
  async ready(): Promise<void> {
    while (!this.isReady && this.latest) await this.load(this.latest.arrangement, this.latest.audios);
  }

  play(): void {
    this.wantsToPlay = !this.isReady;
    if (this.wantsToPlay) this.ready().catch(() => this.fail());
    else if (this.project.status() === 'stopped') this.project.toggle();
    this.publish();
  }

  pause(): void {
    this.wantsToPlay = false;
    this.project.pause();
    this.publish();
  }

  seek(seconds: number): void {
    this.project.seek(seconds);
  }

  dispose(): void {
    this.latest = undefined;
    this.project.dispose();
  }

  private async sourceOf({ id, durationSeconds, retuning }: Voiced): Promise<PlayableSource> {
    const known = this.sources.get(id);
    if (known) return known;
    const { id: storedId, fetchLinks: renewLinks } = storedSource(retuning?.audioId ?? id);
    if (!this.links.has(storedId)) this.links.set(storedId, renewLinks());
    const { truePeakDbtp = null, ...links } = await this.links.get(storedId)!.catch((error: unknown) => {
      this.links.delete(storedId);
      throw error;
    });
    return { audio: { frames: toFrames(durationSeconds), truePeakDbtp, links: { ...links, retuning }, renewLinks } };
  }

  private publish(): void {
    const { project, wantsToPlay } = this;
    this.state = {
      isPlaying: wantsToPlay || project.status() !== 'stopped',
      isWaiting: wantsToPlay || project.status() === 'waiting',
      isLossless: project.isLossless(),
      positionSeconds: Math.max(0, project.positionSeconds()),
    };
    this.listeners.forEach((listener) => listener());
  }

  private fail(): void {
    if (this.state.isPlaying) reportError(new CodedError('PLAYBACK_FAILED'));
    this.pause();
  }
}

/** Undefined for the first render. `order` must be memoised. */
export function useArrangementPlayer(
  order: { arrangement: Arrangement; audios: Voiced[] } | undefined,
): ArrangementPlayer | undefined {
  const [player, setPlayer] = useState<ArrangementPlayer>();
  useEffect(() => {
    const opened = new ArrangementPlayer();
    setPlayer(opened);
    return () => opened.dispose();
  }, []);
  // What fails here is tried again, and reported, at the next press of play.
  useEffect(() => void (order && player?.load(order.arrangement, order.audios).catch(() => {})), [player, order]);
  return player;
}
