import { Deck } from './deck';
import { PLAYER_PROCESSOR, type PlayerCommand, type PlayerReport } from './messages';

/** About 30 reports a second. */
const BLOCKS_PER_REPORT = 12;

class PlayerProcessor extends AudioWorkletProcessor {
  private readonly deck: Deck;
  private serial = 0;
  private blocks = 0;
  private isAlive = true;

  constructor({ processorOptions }: { processorOptions: { sourceFrames: number[] } }) {
    super();
    this.deck = new Deck(processorOptions.sourceFrames);
    this.port.onmessage = ({ data }: MessageEvent<PlayerCommand>) => this.obey(data);
  }

  process(_inputs: Float32Array[][], [[left, right]]: Float32Array[][]): boolean {
    const { deck, serial } = this;
    deck.render(left, right);
    if (deck.isPlaying && !deck.isSeeking && this.blocks++ % BLOCKS_PER_REPORT === 0) {
      const report: PlayerReport = { serial, frame: deck.frame, isWaiting: deck.isWaiting, hasEnded: deck.hasEnded };
      this.port.postMessage(report);
    }
    return this.isAlive;
  }

  private obey(command: PlayerCommand): void {
    switch (command.type) {
      case 'put':
        return this.deck.put(command.source, command.index, command.samples);
      case 'drop':
        return this.deck.drop(command.source, command.index);
      case 'gains':
        return this.deck.setGains(command.gains);
      case 'transport':
        this.serial = command.serial;
        this.blocks = 0;
        this.deck.isPlaying = command.isPlaying;
        if (command.seekFrame !== undefined) this.deck.seek(command.seekFrame);
        return;
      case 'dispose':
        this.isAlive = false;
    }
  }
}

registerProcessor(PLAYER_PROCESSOR, PlayerProcessor);
