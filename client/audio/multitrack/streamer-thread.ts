import type { StreamerCommand, StreamerNews } from './streamer-messages';
import StreamerWorker from './streamer.worker?worker';
import type { AudioLinks } from './window-server';

interface StreamerListener {
  renewLinks(audioId: string): Promise<AudioLinks>;
  onRefused(audioId: string, status: number): void;
  onLossless(isLossless: boolean): void;
}

export interface StreamerThread {
  /** Every command for the mixer comes out of this, and is for its worklet to take. */
  mixerPort: MessagePort;
  send(command: StreamerCommand): void;
  close(): void;
}

export function openStreamerThread(listener: StreamerListener): Promise<StreamerThread> {
  const worker = new StreamerWorker();
  const { port1: port, port2: mixerPort } = new MessageChannel();
  worker.postMessage({ type: 'open', port } satisfies StreamerCommand, [port]);
  return new Promise<StreamerThread>((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = async ({ data }: MessageEvent<StreamerNews>) => {
      switch (data.type) {
        case 'opened':
          return resolve({
            mixerPort,
            send: (command) => worker.postMessage(command),
            close: () => worker.terminate(),
          });
        case 'refused':
          return listener.onRefused(data.audioId, data.status);
        case 'lossless':
          return listener.onLossless(data.isLossless);
        case 'linksExpired':
          return data.reply.postMessage(await listener.renewLinks(data.audioId).catch(() => null));
      }
    };
  }).catch((error: unknown) => {
    worker.terminate();
    throw error;
  });
}
