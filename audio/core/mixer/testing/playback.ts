import { kernels, pull } from '../../effects/testing/rig.js';
import { createClip, createTrack } from '../arrangement.js';
import { Mixer } from '../mixer.js';
import { WindowedSource } from '../source.js';

export const rate = 48_000;
/** A track of one clip, which takes the settings that a clip has. */
export function track(id, more = {}) {
  const clip = createClip({ id, audioId: id });
  const entries = (isClips) => Object.fromEntries(Object.entries(more).filter(([key]) => key in clip === isClips));
  return createTrack({ id, clips: [{ ...clip, ...entries(true) }], ...entries(false) });
}

export function sourceOf(left, right = left) {
  const source = new WindowedSource(left.length, 1000);
  for (let at = 0; at < left.length; at += 1000)
    source.windows.set(at / 1000, { left: left.subarray(at, at + 1000), right: right.subarray(at, at + 1000) });
  return source;
}

/** Plays as the worklet does. `events` are called with the mixer at their frames, and `before` ahead of play. */
export function playBack(arrangement, sources, frames, { sizes = [128], events = {}, before } = {}) {
  const mixer = new Mixer(kernels, rate, arrangement);
  for (const [id, source] of Object.entries(sources)) mixer.setSource(id, source);
  before?.(mixer);
  mixer.play();
  const bound = Object.fromEntries(Object.entries(events).map(([frame, event]) => [frame, () => event(mixer)]));
  const output = pull(frames, (block, count) => mixer.process(block, count), { sizes, events: bound });
  const result = { ...output, meters: mixer.takeMeters(), position: mixer.positionFrames };
  mixer.dispose();
  return result;
}
