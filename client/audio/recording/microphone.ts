import { CodedError } from '../../api/read-error';
import { audioContext, setAudioSession } from '../context';
import workletUrl from './capture.worklet?worker&url';
import {
  CAPTURE_PROCESSOR,
  type CaptureCommand,
  type Captured,
  type CaptureReport,
  type InputChannels,
} from './messages';

/** They are made for calls, and would pump, gate and filter a performance. */
const NO_VOICE_PROCESSING = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
/** A worklet of a suspended context answers nothing. */
const STOP_PATIENCE_MS = 1000;

const REFUSALS: Record<string, string> = {
  NotAllowedError: 'MICROPHONE_DENIED',
  SecurityError: 'MICROPHONE_DENIED',
  NotFoundError: 'MICROPHONE_MISSING',
  OverconstrainedError: 'MICROPHONE_MISSING',
};

export interface InputChoice {
  /** Empty for the system's own choice, which is also taken where this device is gone. */
  deviceId: string;
  channels: InputChannels;
}

export async function listInputs(): Promise<{ deviceId: string; label: string }[]> {
  return (await navigator.mediaDevices.enumerateDevices()).filter(
    ({ kind, deviceId }) => kind === 'audioinput' && deviceId,
  );
}

async function askForStream({ deviceId }: InputChoice): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new CodedError('MICROPHONE_INSECURE');
  setAudioSession('play-and-record');
  const audio = { ...NO_VOICE_PROCESSING, channelCount: 2, ...(deviceId && { deviceId: { exact: deviceId } }) };
  try {
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch (error) {
    const code = REFUSALS[(error as Error).name] ?? 'MICROPHONE_BUSY';
    if (deviceId && code === 'MICROPHONE_MISSING') return askForStream({ deviceId: '', channels: 'first' });
    setAudioSession('playback');
    throw new CodedError(code);
  }
}

/** An open input, on the same clock as playback. */
export class Microphone {
  /** Linear, and the highest of the last few milliseconds. */
  peak = 0;
  /** The device was unplugged, or the permission taken back. */
  onEnded: (() => void) | undefined;
  readonly channelCount: number;
  private readonly track: MediaStreamTrack;
  private readonly source: AudioNode;
  private readonly node: AudioWorkletNode;
  private onCaptured: ((captured: Captured) => void) | undefined;

  /** Call it from a click. It throws a `CodedError` that says what the user can do. */
  static async open(choice: InputChoice): Promise<Microphone> {
    const context = audioContext().rawContext as AudioContext;
    const ready = Promise.all([context.resume(), context.audioWorklet.addModule(workletUrl)]);
    ready.catch(() => {});
    const stream = await askForStream(choice);
    await ready.catch((error: unknown) => {
      stream.getTracks()[0].stop();
      throw error;
    });
    return new Microphone(context, stream, choice.channels);
  }

  private constructor(
    readonly context: AudioContext,
    stream: MediaStream,
    channels: InputChannels,
  ) {
    this.channelCount = channels === 'both' ? 2 : 1;
    [this.track] = stream.getAudioTracks();
    this.track.onended = () => this.onEnded?.();
    this.source = context.createMediaStreamSource(stream);
    this.node = new AudioWorkletNode(context, CAPTURE_PROCESSOR, {
      numberOfOutputs: 0,
      processorOptions: { channels },
    });
    this.node.port.onmessage = ({ data }: MessageEvent<CaptureReport>) => {
      if ('peak' in data) this.peak = data.peak;
      else this.onCaptured?.(data);
    };
    this.source.connect(this.node);
  }

  get isEnded(): boolean {
    return this.track.readyState === 'ended';
  }

  /** Names the device, under which its measured latency is kept. */
  get label(): string {
    return this.track.label;
  }

  /** From playback to the speakers and from the microphone back, as far as the browser knows. */
  get reportedLatencySeconds(): number {
    const { latency = 0 } = this.track.getSettings() as { latency?: number };
    return (this.context.baseLatency || 0) + (this.context.outputLatency || 0) + latency;
  }

  /** Returns the function that stops it, which resolves once the last samples have been handed over. */
  capture(onCaptured: (captured: Captured) => void): () => Promise<void> {
    const send = (command: CaptureCommand): void => this.node.port.postMessage(command);
    let onLast = (): void => {};
    this.onCaptured = (captured) => {
      if (captured.samples.length) onCaptured(captured);
      if (captured.isLast) onLast();
    };
    send('start');
    return () =>
      new Promise((resolve) => {
        onLast = resolve;
        send('stop');
        setTimeout(resolve, STOP_PATIENCE_MS);
      });
  }

  close(): void {
    this.node.port.postMessage('dispose' satisfies CaptureCommand);
    this.source.disconnect();
    this.track.stop();
    setAudioSession('playback');
  }
}
