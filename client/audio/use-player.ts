import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { apollo } from '../api/apollo';
import { reportError } from '../api/errors';
import { CodedError } from '../api/read-error';
import { graphql } from '../generated';
import { PLAYBACK_RATE_HZ } from './pcm';
import { Player, type PlayerState } from './player';
import type { Opening, PcmSource } from './window-feeder';

const PLAYBACK_URL = graphql(`
  query PlaybackUrl($id: ID!, $sampleRate: Int!) {
    audio(id: $id) {
      playbackUrl(sampleRate: $sampleRate)
    }
  }
`);

export interface Playable {
  id: string;
  durationSeconds: number;
  /** For samples that are in the browser already. */
  localUrl?: string;
  /** For audio that is still being made. `id` is then any name for it that does not change. */
  pending?: { audioId: Promise<string>; opening?: Opening };
}

function pcmSource({ id, durationSeconds, localUrl, pending }: Playable): PcmSource {
  return {
    frames: Math.round(durationSeconds * PLAYBACK_RATE_HZ),
    opening: pending?.opening,
    async fetchUrl() {
      if (localUrl) return localUrl;
      const variables = { id: (await pending?.audioId) ?? id, sampleRate: PLAYBACK_RATE_HZ };
      return (await apollo.query({ query: PLAYBACK_URL, variables, fetchPolicy: 'no-cache' })).data!.audio.playbackUrl;
    },
  };
}

/** A player that lives as long as the component shows the same audio. */
export function usePlayer(audios: Playable[]): Player {
  const identity = audios.map(({ id }) => id).join();
  const player = useMemo(
    () => new Player(audios.map(pcmSource), () => reportError(new CodedError('PLAYBACK_FAILED'))),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- an audio never changes under its id
    [identity],
  );
  useEffect(() => {
    player.prepare();
    return () => player.release();
  }, [player]);
  return player;
}

export const usePlayerState = (player: Player): PlayerState =>
  useSyncExternalStore(player.subscribe, () => player.state);
