import type { Loop } from '../../../audio/core/mixer/loop';
import type { MixerReport } from '../multitrack/messages';

/** A stretch in which playback ran straight: timeline frame `f` came out at the context's frame `f + contextOffset`. */
export interface Pass {
  startFrame: number;
  endFrame: number;
  contextOffset: number;
}

/** Follows a player's reports. A loop, or a wait for audio, begins a new pass. */
export class PassLog {
  readonly passes: Pass[] = [];
  private lastFrame = -Infinity;

  constructor(
    private readonly fromFrame: number,
    private readonly loop: Loop | null,
  ) {}

  hear({ frame, contextFrame, isWaiting }: Pick<MixerReport, 'frame' | 'contextFrame' | 'isWaiting'>): void {
    const { loop } = this;
    let last = this.passes.at(-1);
    const contextOffset = contextFrame - frame;
    if (last && loop && frame < this.lastFrame) {
      last.endFrame = loop.endFrame;
      const offset = last.contextOffset + loop.endFrame - loop.startFrame;
      this.passes.push((last = { startFrame: loop.startFrame, endFrame: loop.startFrame, contextOffset: offset }));
    }
    if (!isWaiting && last?.contextOffset !== contextOffset) {
      const startFrame = last?.endFrame ?? this.fromFrame;
      this.passes.push((last = { startFrame, endFrame: startFrame, contextOffset }));
    }
    this.lastFrame = frame;
    // Nothing of the count-in is kept.
    if (last) last.endFrame = Math.max(last.endFrame, frame);
  }
}
