// The one place where an arrangement gets its version as it is stored, and is upgraded as it is read.
import { AudioError } from '../audio-error.js';
import type { Arrangement } from './arrangement.js';

/** Turns one version into the next, and keeps any key that it does not know. */
export type Upgrade = (older: object) => object;

/** In version 1 a track was one clip, and went straight to the master. */
function withClipsAndRouting(older: object): object {
  const { tracks, master } = older as { tracks: Record<string, unknown>[]; master: object };
  const unrouted = { sidechains: [], automation: [] };
  return {
    ...older,
    tracks: tracks.map(
      ({ audioId, startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds, ...track }) => {
        const times = { startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds };
        const clips = [{ id: track.id, audioId, ...times, gainDb: 0 }];
        return { ...track, ...unrouted, kind: 'audio', outputId: null, sends: [], clips, takes: [] };
      },
    ),
    master: { ...master, ...unrouted },
    markers: [],
    loop: null,
  };
}

/** The first turns version 1 into 2. To change the format, append one; never edit one that was released. */
const UPGRADES: readonly Upgrade[] = [withClipsAndRouting];

export interface StoredArrangement {
  /** Release 0.1.0 stored version 1 without saying so. */
  version?: number;
}

export const toStoredArrangement = (arrangement: Arrangement, upgrades = UPGRADES): StoredArrangement => ({
  ...arrangement,
  version: upgrades.length + 1,
});

/** Refuses a newer version, since saving it again would lose whatever this code does not know of. */
export function readArrangement<Read extends Arrangement = Arrangement>(
  { version = 1, ...content }: StoredArrangement,
  upgrades = UPGRADES,
): Read {
  const newestVersion = upgrades.length + 1;
  if (version > newestVersion) {
    const message = `saved by a newer Ullim, in format ${version}; this one reads up to ${newestVersion}`;
    throw new AudioError('ARRANGEMENT_TOO_NEW', message, { version, newestVersion });
  }
  return upgrades.slice(version - 1).reduce<object>((older, upgrade) => upgrade(older), content) as Read;
}
