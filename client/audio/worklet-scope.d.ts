// TypeScript's DOM library leaves out the scope that a worklet runs in.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

declare function registerProcessor(name: string, processor: new (options: never) => AudioWorkletProcessor): void;
declare const currentFrame: number;
