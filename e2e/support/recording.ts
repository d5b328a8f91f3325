import type { Page } from '@playwright/test';
import { ffmpeg as runFfmpeg } from '../../audio/testing/ffmpeg';

const ffmpeg = (args: string[], input?: Buffer) => runFfmpeg([...args, '-'], input).stdout;
const toFloats = (bytes: Buffer) => new Float32Array(new Uint8Array(bytes).buffer);

/** A file's interleaved samples. */
export const floatsOf = (file: string) => toFloats(ffmpeg(['-i', file, '-f', 'f32le']));

export const padWithSilence = (song, leadMs: number) => ({
  ...song,
  buffer: ffmpeg(['-i', '-', '-af', `adelay=${leadMs}:all=1`, '-f', 'flac'], song.buffer),
});

const RECORDER = `registerProcessor('recorder', class extends AudioWorkletProcessor {
  process([[left, right]]) {
    if (right) this.port.postMessage(Float32Array.from({ length: 256 }, (_, at) => (at % 2 ? right : left)[at >> 1]));
    return true;
  }
})`;

/**
 * Records every sample that the page sends to the speakers. Call it before the page loads; the result waits for that
 * many frames after the first sound, and gives all that it has, interleaved.
 */
export async function record(page: Page): Promise<(frames: number) => Promise<Float32Array>> {
  await page.addInitScript((source) => {
    window.blocks = [];
    const { addModule } = AudioWorklet.prototype;
    AudioWorklet.prototype.addModule = async function (url) {
      await addModule.call(this, URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
      return addModule.call(this, url);
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (this instanceof AudioWorkletNode && target instanceof AudioDestinationNode) {
        const recorder = new AudioWorkletNode(this.context, 'recorder', { numberOfOutputs: 0 });
        recorder.port.onmessage = ({ data }) => window.blocks.push(data);
        connect.call(this, recorder);
      }
      return connect.call(this, target, ...rest);
    };
  }, RECORDER);
  return async (frames) => {
    await page.waitForFunction((frames) => {
      const first = window.blocks.findIndex((block) => block.some(Boolean));
      return first >= 0 && 128 * (window.blocks.length - first) >= frames;
    }, frames);
    const address = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const reader = new FileReader();
          reader.onload = () => resolve(reader.result);
          reader.readAsDataURL(new Blob(window.blocks));
        }),
    );
    return toFloats(Buffer.from(address.split(',')[1], 'base64'));
  };
}
