import { chainTailSeconds } from '../effects/tail.js';
import type { Arrangement, Channel } from './arrangement.js';
import { atLongest } from './automation.js';
import { type FramesOf, layOut } from './layout.js';
import { mixingOrder, routesBy, routesOf } from './routing.js';

export interface Extent {
  clipsEndFrame: number;
  tailsEndFrame: number;
}

const longest = (extents: Extent[]): Extent => ({
  clipsEndFrame: Math.max(0, ...extents.map(({ clipsEndFrame }) => clipsEndFrame)),
  tailsEndFrame: Math.max(0, ...extents.map(({ tailsEndFrame }) => tailsEndFrame)),
});

/** Where the last clip that reaches the master ends, and where the last tail does. */
export function measureArrangement(
  arrangement: Pick<Arrangement, 'tracks' | 'master'>,
  framesOf: FramesOf,
  sampleRateHz: number,
): Extent {
  const routes = routesOf(arrangement);
  const routesInto = routesBy(
    routes.filter(({ kind }) => kind !== 'key'),
    'toId',
  );
  const extents = new Map<string, Extent>();
  function extentOf(id: string | null, channel: Channel, ownEndFrame: number): Extent {
    const heard = routesInto(id).flatMap(({ fromId }) => extents.get(fromId) ?? []);
    const extent = longest([{ clipsEndFrame: ownEndFrame, tailsEndFrame: ownEndFrame }, ...heard]);
    if (extent.tailsEndFrame) extent.tailsEndFrame += Math.round(chainTailSeconds(atLongest(channel)) * sampleRateHz);
    return extent;
  }
  for (const track of mixingOrder(arrangement.tracks, routes).order) {
    const endFrame = layOut(track.clips, framesOf, sampleRateHz).reduce((last, { end }) => Math.max(last, end), 0);
    extents.set(track.id, extentOf(track.id, track, endFrame));
  }
  return extentOf(null, arrangement.master, 0);
}

export const stemsExtent = (parts: Arrangement[], framesOf: FramesOf, sampleRateHz: number): Extent =>
  longest(parts.map((part) => measureArrangement(part, framesOf, sampleRateHz)));
