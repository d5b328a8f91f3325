import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { reportError } from '../api/errors';
import { CodedError } from '../api/read-error';
import { type Controllable, Player, type PlayerState } from './player';
import type { Playable } from './playable';

export type { Playable };

interface PlayerOptions {
  /** The player, and so its position, lasts until this changes. By default, until the audios do. */
  identity?: string;
  isLooping?: boolean;
}

export function usePlayer(
  audios: Playable[],
  { identity = audios.map(({ id }) => id).join(), isLooping = false }: PlayerOptions = {},
): Player {
  const player = useMemo(
    () => new Player(isLooping, () => reportError(new CodedError('PLAYBACK_FAILED'))),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a new identity is what asks for a new player
    [identity, isLooping],
  );
  useEffect(() => player.setAudios(audios));
  useEffect(() => () => player.release(), [player]);
  return player;
}

export const usePlayerState = (player: Controllable): PlayerState =>
  useSyncExternalStore(player.subscribe, () => player.state);
