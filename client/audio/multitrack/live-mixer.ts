import type { Kernels, StereoBlock } from '../../../audio/core/kernels/kernels';
import { LoudnessMeter } from '../../../audio/core/meters/loudness-meter';
import { MidiSource } from '../../../audio/core/midi/midi-source';
import { createArrangement, type Track } from '../../../audio/core/mixer/arrangement';
import type { Loop } from '../../../audio/core/mixer/loop';
import { Mixer, type Played } from '../../../audio/core/mixer/mixer';
import { WindowedSource } from '../../../audio/core/mixer/source';
import { PLAYBACK_RATE_HZ } from '../pcm';
import { WINDOW_FRAMES } from '../streaming/windows';
import type { MixerCommand, MixerReport } from './messages';
import { TrackSupply } from './track-supply';

/** In hand before sound starts, so that it does not stall again at once. */
const START_CUSHION_FRAMES = 0.4 * PLAYBACK_RATE_HZ;
/** Covers the fade to silence before audio runs out, and the frames until the next check. */
const STALL_CUSHION_FRAMES = 0.05 * PLAYBACK_RATE_HZ;
const CHECK_EVERY_FRAMES = 0.02 * PLAYBACK_RATE_HZ;

/** The mixer as the worklet drives it: it plays while every track's audio is there, and waits in silence otherwise. */
export class LiveMixer {
  isPlaying = false;
  private readonly mixer: Mixer;
  private readonly loudness: LoudnessMeter;
  private readonly sources = new Map<string, WindowedSource | MidiSource>();
  private supplies = new Map<string, TrackSupply>();
  private played: Played = createArrangement();
  private loop: Loop | null = null;
  private lookAheadFrames = 0;
  private framesUntilCheck = 0;
  private serial = 0;

  constructor(
    private readonly kernels: Kernels,
    private readonly onSpent: (window: ArrayBuffer) => void,
  ) {
    this.mixer = new Mixer(kernels, PLAYBACK_RATE_HZ, this.played);
    this.loudness = new LoudnessMeter(kernels, PLAYBACK_RATE_HZ);
    this.mixer.listen(null, (block, frames) => this.loudness.process(block, frames));
  }

  process(block: StereoBlock, frames: number): void {
    const { mixer } = this;
    if (this.isPlaying && (this.framesUntilCheck -= frames) < 0) {
      this.framesUntilCheck = CHECK_EVERY_FRAMES;
      if (this.canPlay(mixer.positionFrames, mixer.playing ? STALL_CUSHION_FRAMES : START_CUSHION_FRAMES)) mixer.play();
      else mixer.pause();
    }
    mixer.process(block, frames);
  }

  report(contextFrame: number): MixerReport {
    const { mixer, serial } = this;
    const { shortTermLufs, truePeakDbtp } = this.loudness;
    const loudness = { integratedLufs: this.loudness.integratedLufs(), shortTermLufs, truePeakDbtp };
    const isWaiting = !mixer.playing;
    return { serial, frame: mixer.positionFrames, contextFrame, isWaiting, meters: mixer.takeMeters(), loudness };
  }

  obey(command: MixerCommand): void {
    if (!this.mixer.playing || command.type === 'transport' || command.type === 'loop') this.framesUntilCheck = 0;
    switch (command.type) {
      case 'arrange':
        return this.arrange(command);
      case 'addAudio':
        return this.setSource(command.audioId, new WindowedSource(command.frames, WINDOW_FRAMES));
      case 'addMidi':
        return this.setSource(command.audioId, new MidiSource(this.kernels, PLAYBACK_RATE_HZ, command.score));
      case 'remove':
        return this.setSource(command.audioId, null);
      case 'put':
        return this.setWindow(command.audioId, command.index, command.samples);
      case 'drop':
        return this.setWindow(command.audioId, command.index, null);
      case 'loop':
        this.loop = command.loop;
        return this.mixer.setLoop(command.loop);
      case 'metronome':
        return this.mixer.setMetronome(command.settings);
      case 'resetLoudness':
        return this.loudness.reset();
      case 'transport':
        this.serial = command.serial;
        if (command.isPlaying && !this.isPlaying) this.loudness.reset();
        this.isPlaying = command.isPlaying;
        if (!command.isPlaying) this.mixer.pause();
        if (command.seekFrame !== undefined) this.seek(command.seekFrame);
    }
  }

  private arrange({ tracks, master = this.played.master }: MixerCommand & { type: 'arrange' }): void {
    const known = new Map(this.played.tracks.map((track) => [track.id, track]));
    this.played = { tracks: tracks.map((track) => (typeof track === 'string' ? known.get(track)! : track)), master };
    this.mixer.update(this.played);
    this.lookAheadFrames = this.mixer.lookAheadFrames;
    this.supply((track) => track !== known.get(track.id));
  }

  private seek(frame: number): void {
    for (const supply of this.supplies.values()) supply.isJoining = false;
    if (!this.canPlay(frame, START_CUSHION_FRAMES)) this.mixer.pause();
    this.mixer.seek(frame);
  }

  private canPlay(position: number, cushionFrames: number): boolean {
    for (const supply of this.supplies.values()) {
      const frames = this.lookAheadFrames + (supply.isJoining ? START_CUSHION_FRAMES : cushionFrames);
      if (supply.has(position, frames, this.loop)) supply.isJoining = false;
      else if (!supply.isJoining || !this.mixer.playing) return false;
    }
    return true;
  }

  private setSource(audioId: string, source: WindowedSource | MidiSource | null): void {
    const previous = this.sources.get(audioId);
    if (previous instanceof MidiSource) previous.dispose();
    if (source) this.sources.set(audioId, source);
    else this.sources.delete(audioId);
    this.mixer.setSource(audioId, source);
    this.supply(({ clips }) => clips.some((clip) => clip.audioId === audioId));
  }

  private setWindow(audioId: string, index: number, samples: Float32Array | null): void {
    const source = this.sources.get(audioId);
    if (!(source instanceof WindowedSource)) return;
    const spent = source.windows.get(index);
    if (spent) this.onSpent(spent.left.buffer as ArrayBuffer);
    if (!samples) return void source.windows.delete(index);
    const [left, right] = [samples.subarray(0, WINDOW_FRAMES), samples.subarray(WINDOW_FRAMES)];
    source.windows.set(index, { left, right });
  }

  private supply(hasChanged: (track: Track) => boolean): void {
    const previous = this.supplies;
    this.supplies = new Map(
      this.played.tracks.map((track) => {
        const before = previous.get(track.id);
        if (before && !hasChanged(track)) return [track.id, before];
        const supply = new TrackSupply(track, this.sources);
        supply.isJoining = this.mixer.playing && (!before?.readsAs(supply) || before.isJoining);
        return [track.id, supply];
      }),
    );
  }
}
