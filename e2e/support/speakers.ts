// Plays a page's sound offline: its own worklets run, but only for the frames that a test asks for.
import type { Page } from '@playwright/test';

export const RATE_HZ = 48_000;
/** Sound is rendered in steps of this many frames, and the page takes its messages in between. */
const STEP_FRAMES = 4096;
/** The most that one page can play. */
const TAPE_SECONDS = 180;
/** Longer than any fade that follows a command. */
const SETTLE_SECONDS = 0.15;
const LEVEL_SECONDS = 0.6;

/** Runs in the page, and puts an offline context in the place of the one that a sound card would drive. */
function installOfflineContext({ stepFrames, tapeSeconds, loopbackSeconds }) {
  let context;
  window.AudioContext = class extends OfflineAudioContext {
    constructor({ sampleRate }) {
      super(2, tapeSeconds * sampleRate, sampleRate);
      this.splitter = new ChannelSplitterNode(this, { numberOfOutputs: 2 });
      this.taps = [0, 1].map((side) => this.splitter.connect(new AnalyserNode(this, { fftSize: stepFrames }), side));
      this.loopback = new DelayNode(this, { delayTime: loopbackSeconds ?? 0 });
      this.frame = 0;
      context = this; // eslint-disable-line @typescript-eslint/no-this-alias
    }

    async resume() {}

    createMediaStreamSource() {
      return this.loopback;
    }

    async step() {
      const isFirst = this.frame === 0;
      this.frame += stepFrames;
      // The time is rounded up to a whole block.
      const suspended = this.suspend((this.frame - 1) / this.sampleRate);
      void (isFirst ? this.startRendering() : super.resume());
      await suspended;
      const [left, right] = this.taps.map((tap) => {
        const samples = new Float32Array(stepFrames);
        tap.getFloatTimeDomainData(samples);
        return samples;
      });
      return Float32Array.from({ length: 2 * stepFrames }, (_, at) => (at % 2 ? right : left)[at >> 1]);
    }
  };
  if (loopbackSeconds) {
    const track = { label: 'loopback', getSettings: () => ({}), stop() {} };
    navigator.mediaDevices.getUserMedia = async ({ audio }) => {
      window.askedOfMicrophone = audio;
      return { getAudioTracks: () => [track] };
    };
  }
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      connect.call(this, context.splitter);
      if (loopbackSeconds) connect.call(this, context.loopback);
      window.renderStep = async () =>
        new Promise((resolve, reject) => {
          const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
          context.step().then((samples) => reader.readAsDataURL(new Blob([samples])), reject);
        });
    }
    return connect.call(this, target, ...rest);
  };
}

export interface Speakers {
  /** The next stretch of output, interleaved, rounded up to a whole step. */
  render(seconds: number): Promise<Float32Array>;
  /** The next stretch of sound. Whole steps of silence, while the player waits for its audio, are left out. */
  hear(seconds: number): Promise<Float32Array>;
  /** The RMS level of what plays now, in dBFS. With `isUnbroken`, of the first stretch with no wait in it. */
  levelDb(options?: { isUnbroken?: boolean }): Promise<number>;
}

const joined = (parts: Float32Array[]) => new Float32Array(new Uint8Array(Buffer.concat(parts.map(bytesOf))).buffer);
const bytesOf = (samples: Float32Array) => new Uint8Array(samples.buffer);

/** Quiet 16-bit sound has lone zeros, so only a run of them is a wait. */
const hasWait = (samples: Float32Array) =>
  samples.some((sample, at) => !sample && at >= 32 && samples.subarray(at - 32, at).every((one) => !one));

/** Call it before the page loads. With `loopbackSeconds`, the page's microphone hears its speakers that much later. */
export async function connectSpeakers(page: Page, loopbackSeconds?: number): Promise<Speakers> {
  await page.addInitScript(installOfflineContext, {
    stepFrames: STEP_FRAMES,
    tapeSeconds: TAPE_SECONDS,
    loopbackSeconds,
  });

  async function step() {
    // A player connects only once its worklet has loaded.
    const address = await (await page.waitForFunction(() => window.renderStep?.())).jsonValue();
    return new Float32Array(new Uint8Array(Buffer.from(address.split(',')[1], 'base64')).buffer);
  }

  /** `choose` is given the steps so far and the next, and returns those to keep. */
  async function collect(seconds: number, choose: (steps: Float32Array[], next: Float32Array) => Float32Array[]) {
    let steps = [];
    while (steps.length * STEP_FRAMES < seconds * RATE_HZ) {
      const next = await step();
      const chosen = choose(steps, next);
      // Silence renders far faster than audio arrives, and would use up the tape.
      if (chosen.at(-1) !== next) await page.waitForTimeout(50);
      steps = chosen;
    }
    return joined(steps);
  }

  const render = (seconds: number) => collect(seconds, (steps, next) => [...steps, next]);
  return {
    render,
    hear: (seconds) => collect(seconds, (steps, next) => (next.some(Boolean) ? [...steps, next] : steps)),
    async levelDb({ isUnbroken = false } = {}) {
      await render(SETTLE_SECONDS);
      const samples = await collect(LEVEL_SECONDS, (steps, next) =>
        isUnbroken && hasWait(next) ? [] : [...steps, next],
      );
      return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
    },
  };
}
