// Fetches and decodes windows, and hands them straight to the worklet, so that no sound waits while the page draws.
import { Streamer } from './streamer';
import type { StreamerCommand, StreamerNews } from './streamer-messages';
import { WindowCache } from './window-cache';
import { recycleWindow } from './window-pool';
import { type AudioLinks, WindowServer } from './window-server';

const tell = (news: StreamerNews, transfer: Transferable[] = []): void => postMessage(news, { transfer });

function renewLinks(audioId: string): Promise<AudioLinks> {
  const { port1, port2: reply } = new MessageChannel();
  tell({ type: 'linksExpired', audioId, reply }, [reply]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<AudioLinks | null>) => {
      port1.close();
      if (data) resolve(data);
      else reject(new Error('The links could not be renewed'));
    };
  });
}

let mixer: MessagePort;
let streamer: Streamer;
let hasSources = false;

async function open(port: MessagePort): Promise<void> {
  let wasLossless = false;
  mixer = port;
  port.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => recycleWindow(data);
  streamer = new Streamer(await WindowCache.open(), {
    send: (command, transfer = []) => port.postMessage(command, transfer),
    fail: (audioId, { status }) => tell({ type: 'refused', audioId, status }),
    setLossless(isAllLossless) {
      const isLossless = isAllLossless && hasSources;
      if (isLossless !== wasLossless) tell({ type: 'lossless', isLossless });
      wasLossless = isLossless;
    },
  });
  tell({ type: 'opened' });
}

onmessage = ({ data }: MessageEvent<StreamerCommand>) => {
  switch (data.type) {
    case 'open':
      return void open(data.port).catch(reportError);
    case 'mixer':
      return mixer.postMessage(data.command);
    case 'add': {
      const server = new WindowServer({ ...data, renewLinks: () => renewLinks(data.audioId) });
      server.prepare();
      return void streamer.servers.set(data.audioId, server);
    }
    case 'remove':
      return streamer.remove(data.audioId);
    case 'follow':
      hasSources = data.hasSources;
      streamer.isPlaying = data.isPlaying;
      return streamer.follow(data.clips, data.position, data.loop);
  }
};
