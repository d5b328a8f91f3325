import { Kernels, type StereoBlock } from '../../../audio/core/kernels/kernels';
import { MAX_BLOCK_FRAMES } from '../../../audio/core/processor';
import { LiveMixer } from './live-mixer';
import { MIXER_PROCESSOR, type MixerCommand, type MixerControl } from './messages';
import { BLOCKS_PER_REPORT } from '../timing';

class MixerProcessor extends AudioWorkletProcessor {
  private readonly mixer: LiveMixer;
  private readonly block: StereoBlock;
  private streamer: MessagePort | undefined;
  private blocks = 0;
  private isAlive = true;

  constructor({ processorOptions }: { processorOptions: { module: WebAssembly.Module } }) {
    super();
    const kernels = new Kernels(processorOptions.module);
    this.mixer = new LiveMixer(kernels, (window) => this.streamer?.postMessage(window, [window]));
    this.block = kernels.block(MAX_BLOCK_FRAMES);
    this.port.onmessage = ({ data }: MessageEvent<MixerControl>) => {
      if (data.type === 'dispose') this.isAlive = false;
      else this.connect(data.port);
    };
  }

  process(_inputs: Float32Array[][], [[left, right]]: Float32Array[][]): boolean {
    const { mixer, block } = this;
    mixer.process(block, left.length);
    left.set(block.left.view.subarray(0, left.length));
    right.set(block.right.view.subarray(0, left.length));
    if (mixer.isPlaying && this.blocks++ % BLOCKS_PER_REPORT === 0)
      this.port.postMessage(mixer.report(currentFrame + left.length));
    return this.isAlive;
  }

  private connect(streamer: MessagePort): void {
    this.streamer = streamer;
    streamer.onmessage = ({ data }: MessageEvent<MixerCommand>) => this.mixer.obey(data);
  }
}

registerProcessor(MIXER_PROCESSOR, MixerProcessor);
