// Fetches and decodes windows, and hands them straight to the worklet, so that no sound waits while the page draws.
import { expose } from 'comlink';
import type { Loop } from '../../../audio/core/mixer/loop';
import { RetunedServer } from './retuned-server';
import { type PlacedClip, Streamer } from './streamer';
import { WindowCache } from './window-cache';
import { recycleWindow } from './window-pool';
import { type AudioLinks, WindowServer } from './window-server';

/** The page's side. */
export interface StreamerListener {
  renewLinks(audioId: string): Promise<AudioLinks>;
  onRefused(audioId: string, status: number): void;
  onLossless(isLossless: boolean): void;
}

interface Playback {
  clips: PlacedClip[];
  position: number;
  loop: Loop | null;
  isPlaying: boolean;
  hasSources: boolean;
  /** Asks for little lossless audio where the line cannot keep up with it. */
  sparesSlowLine?: boolean;
}

let worklet: MessagePort;
let page: StreamerListener;
let streamer: Streamer;
let hasSources = false;

const service = {
  /** The first call. The port leads to the worklet that plays. */
  async open(port: MessagePort, listener: StreamerListener): Promise<void> {
    let wasLossless = false;
    worklet = port;
    page = listener;
    port.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => recycleWindow(data);
    streamer = new Streamer(await WindowCache.open(), {
      send: (command, transfer = []) => port.postMessage(command, transfer),
      fail: (audioId, { status }) => page.onRefused(audioId, status),
      setLossless(isAllLossless) {
        const isLossless = isAllLossless && hasSources;
        if (isLossless !== wasLossless) page.onLossless(isLossless);
        wasLossless = isLossless;
      },
    });
  },

  /** Commands pass through here, so that a mixer hears of an audio before it is sent any of its windows. */
  tellWorklet(command: object): void {
    worklet.postMessage(command);
  },

  add(audioId: string, truePeakDbtp: number | null, links: AudioLinks): void {
    const audio = { truePeakDbtp, links, renewLinks: () => page.renewLinks(audioId) };
    const server = links.retuning ? new RetunedServer(audio, links.retuning) : new WindowServer(audio);
    server.prepare();
    streamer.servers.set(audioId, server);
  },

  remove(audioId: string): void {
    streamer.remove(audioId);
  },

  follow(playback: Playback): void {
    hasSources = playback.hasSources;
    streamer.isPlaying = playback.isPlaying;
    streamer.sparesSlowLine = playback.sparesSlowLine ?? false;
    streamer.follow(playback.clips, playback.position, playback.loop);
  },
};

export type StreamerService = typeof service;

expose(service);
