// Where each track's sound goes, in what order tracks are mixed, and what mute and solo leave of it.
import { EFFECTS } from '../effects/parameters.js';
import { type Arrangement, type Channel, createArrangement, isBus, type Track } from './arrangement.js';

/** The output of a track that is only listened to. No stored track has it. */
export const NOWHERE = '';

type Routed = Pick<Arrangement, 'tracks' | 'master'>;

/** `toId` is null for the master. */
export type Route = { fromId: string; toId: string | null } & (
  { kind: 'output' } | { kind: 'send'; level: number; preFader: boolean } | { kind: 'key'; effectId: string }
);

export function routesOf({ tracks, master }: Routed): Route[] {
  const trackIds = new Set(tracks.map(({ id }) => id));
  const busIds = new Set(tracks.filter(isBus).map(({ id }) => id));
  const keysOf = ({ sidechains, fxChain }: Channel, toId: string | null): Route[] =>
    sidechains
      .filter(({ sourceId }) => trackIds.has(sourceId))
      .filter(({ id }) => fxChain.some((item) => item.id === id && EFFECTS[item.type].takesSidechain))
      .map(({ id, sourceId }) => ({ kind: 'key', fromId: sourceId, toId, effectId: id }));
  const routes = keysOf(master, null);
  for (const track of tracks) {
    const { id: fromId, outputId, sends } = track;
    if (outputId !== NOWHERE) routes.push({ kind: 'output', fromId, toId: busIds.has(outputId!) ? outputId : null });
    for (const { id: toId, level, preFader } of sends)
      if (busIds.has(toId)) routes.push({ kind: 'send', fromId, toId, level, preFader });
    routes.push(...keysOf(track, fromId));
  }
  return routes;
}

export function routesBy(routes: Route[], end: 'fromId' | 'toId'): (id: string | null) => Route[] {
  const groups = new Map<string | null, Route[]>();
  for (const route of routes) groups.set(route[end], [...(groups.get(route[end]) ?? []), route]);
  return (id) => groups.get(id) ?? [];
}

/** The given tracks, and all that routes lead to from them, or that lead to them. */
function reach(ids: Iterable<string | null>, routes: Route[], way: 'down' | 'up'): Set<string | null> {
  const routesAt = routesBy(routes, way === 'down' ? 'fromId' : 'toId');
  const found = new Set(ids);
  for (const id of found) for (const { fromId, toId } of routesAt(id)) found.add(way === 'down' ? toId : fromId);
  return found;
}

/** Each track after all that it hears. `loopId` is a track that hears itself, if there is one. */
export function mixingOrder(tracks: Track[], routes: Route[]): { order: Track[]; loopId?: string } {
  const byId = new Map(tracks.map((track) => [track.id, track]));
  const routesInto = routesBy(routes, 'toId');
  const entered = new Set<string>();
  const order = new Set<Track>();
  let loopId: string | undefined;
  function visit(track: Track): void {
    if (order.has(track)) return;
    if (entered.has(track.id)) return void (loopId = track.id);
    entered.add(track.id);
    for (const { fromId } of routesInto(track.id)) visit(byId.get(fromId)!);
    order.add(track);
  }
  for (const track of [...tracks.filter((one) => !isBus(one)), ...tracks]) visit(track);
  return { order: [...order], loopId };
}

export const hasLoop = (routed: Routed): boolean => mixingOrder(routed.tracks, routesOf(routed)).loopId !== undefined;

/**
 * The routes that carry sound. A solo keeps its track's whole way to the master, the members of a group with it, and
 * what feeds a soloed bus. A mute always holds. Neither stops a sidechain, so a silent kick still ducks the bass.
 */
export function liveRoutes({ tracks }: Routed, routes: Route[]): Route[] {
  const mutedIds = new Set(tracks.filter(({ mute }) => mute).map(({ id }) => id));
  const soloIds = tracks.filter(({ solo }) => solo).map(({ id }) => id);
  const unmuted = routes.filter(({ kind, fromId }) => kind === 'key' || !mutedIds.has(fromId));
  if (!soloIds.length) return unmuted;
  const sounding = routes.filter(({ kind }) => kind !== 'key');
  const outputs = routes.filter(({ kind }) => kind === 'output');
  const keyIds = routes.filter(({ kind }) => kind === 'key').map(({ fromId }) => fromId);
  const carrying = reach(reach(soloIds, outputs, 'up'), sounding, 'down');
  const feeding = reach(soloIds, sounding, 'up');
  const keying = reach(keyIds, sounding, 'up');
  return unmuted.filter(
    ({ kind, fromId, toId }) =>
      kind === 'key' || carrying.has(fromId) || feeding.has(toId) || (keying.has(toId) && !carrying.has(toId)),
  );
}

/** Only these routes, and only the tracks that reach the master by them, with no mute or solo left. */
function keepOnly(arrangement: Arrangement, routes: Route[]): Arrangement {
  const keptIds = reach([null], routes, 'up');
  const routesFrom = routesBy(
    routes.filter(({ toId }) => keptIds.has(toId)),
    'fromId',
  );
  const tracks = arrangement.tracks
    .filter(({ id }) => keptIds.has(id))
    .map((track) => {
      const own = routesFrom(track.id);
      const output = own.find(({ kind }) => kind === 'output');
      const sends = track.sends.filter(({ id }) => own.some(({ kind, toId }) => kind === 'send' && toId === id));
      return { ...track, mute: false, solo: false, outputId: output ? output.toId : NOWHERE, sends };
    });
  return { ...arrangement, tracks };
}

/** The same sound, without whatever is not heard. */
export const heardPart = (arrangement: Arrangement): Arrangement =>
  keepOnly(arrangement, liveRoutes(arrangement, routesOf(arrangement)));

/** The tracks and buses whose sound reaches the master. */
export function audibleIds(routed: Routed): Set<string | null> {
  const sounding = liveRoutes(routed, routesOf(routed)).filter(({ kind }) => kind !== 'key');
  return reach([null], sounding, 'up');
}

/** Those of the tracks that hear none of the others, so that a gain on each is heard only once. */
export function firstInLine(routed: Routed, trackIds: string[]): string[] {
  const sounding = routesOf(routed).filter(({ kind }) => kind !== 'key');
  const fedIds = sounding.filter(({ fromId }) => trackIds.includes(fromId)).map(({ toId }) => toId);
  const downstream = reach(fedIds, sounding, 'down');
  return trackIds.filter((id) => !downstream.has(id));
}

/** One track or bus after its effects, volume and pan, muted or not, with all that feeds it and with no master. */
export function stemPart({ tracks }: Routed, stemId: string): Arrangement {
  const alone = createArrangement(
    tracks.map((track) => ({ ...track, solo: false, ...(track.id === stemId && { mute: false, outputId: null }) })),
    { limiter: false },
  );
  const routes = liveRoutes(alone, routesOf(alone));
  return keepOnly(
    alone,
    routes.filter(({ fromId, toId }) => (fromId === stemId) === (toId === null)),
  );
}
