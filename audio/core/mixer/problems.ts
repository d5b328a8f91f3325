// The rules that span an arrangement's parts. The editor checks them before an edit, and the server after it.
import {
  type Arrangement,
  audioIdsOf,
  isBus,
  MAX_BUSES,
  MAX_CLIPS,
  MAX_FILES,
  MAX_MARKERS,
  MAX_POINTS,
  MAX_TRACKS,
} from './arrangement.js';
import { hasLoop } from './routing.js';

export interface Problem {
  code: 'ROUTING_LOOP' | 'PROJECT_FULL' | 'BAD_INPUT';
  message: string;
  details: { what?: string; max?: number };
}

export function findProblem(arrangement: Arrangement): Problem | undefined {
  const { tracks, master, markers } = arrangement;
  const buses = tracks.filter(isBus);
  const clips = tracks.flatMap((track) => [...track.clips, ...track.takes]);
  const lanes = [...tracks, master].flatMap(({ automation }) => automation);
  const counts = [
    ['tracks', tracks.length - buses.length, MAX_TRACKS],
    ['buses', buses.length, MAX_BUSES],
    ['clips', clips.length, MAX_CLIPS],
    ['points', lanes.reduce((sum, { points }) => sum + points.length, 0), MAX_POINTS],
    ['markers', markers.length, MAX_MARKERS],
    ['files', audioIdsOf(arrangement).length, MAX_FILES],
  ] as const;
  for (const [what, count, max] of counts)
    if (count > max) return { code: 'PROJECT_FULL', message: `At most ${max} ${what}`, details: { what, max } };
  if (buses.some((bus) => bus.clips.length + bus.takes.length > 0))
    return { code: 'BAD_INPUT', message: 'A bus holds no clips', details: {} };
  if (new Set(clips.map(({ id }) => id)).size < clips.length)
    return { code: 'BAD_INPUT', message: 'Two clips share an id', details: {} };
  if (hasLoop(arrangement)) return { code: 'ROUTING_LOOP', message: 'A track would hear itself', details: {} };
  return undefined;
}
