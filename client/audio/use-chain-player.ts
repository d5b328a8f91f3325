import { useEffect, useMemo, useState } from 'react';
import { dbToGain } from '../../audio/core/decibels';
import type { ChainItem } from '../../audio/core/effects/parameters';
import type { Player } from './player';
import { type Playable, usePlayer } from './use-player';

interface Comparison {
  isBypassed: boolean;
  isMatched: boolean;
}

export interface ChainPlayer extends Comparison {
  player: Player;
  compare: (change: Partial<Comparison>) => void;
}

/** Plays a song through a chain. The playhead does not render the caller: `usePlayerState` follows it. */
export function useChainPlayer(audio: Playable & { truePeakDbtp?: number | null }, chain: ChainItem[]): ChainPlayer {
  const player = usePlayer([audio]);
  const [comparison, setComparison] = useState<Comparison>({ isBypassed: false, isMatched: true });
  const songPeak = dbToGain(audio.truePeakDbtp ?? 0);
  useEffect(() => player.setChain(chain), [player, chain]);
  useEffect(() => player.setMonitoring({ ...comparison, songPeak }), [player, comparison, songPeak]);
  return useMemo(
    () => ({ player, ...comparison, compare: (change) => setComparison({ ...comparison, ...change }) }),
    [player, comparison],
  );
}
