import { useCallback, useEffect, useMemo, useState } from 'react';
import { newId } from '../../../audio/core/mixer/arrangement';
import { type AimedNote, aimNotes, planCorrections } from '../../../audio/core/voice/corrections';
import { type Melody, unpackMelody } from '../../../audio/core/voice/melody';
import { findNotes, type Note } from '../../../audio/core/voice/notes';
import type { TuningSettings } from '../../../audio/core/voice/settings';
import { apollo } from '../../api/apollo';
import { graphql } from '../../generated';
import type { Voiced } from './arrangement-player';

const MELODY = graphql(`
  query Melody($audioId: ID!) {
    melody(audioId: $audioId)
  }
`);

/** How long a control rests before the voice is tuned again. */
const SETTLE_MS = 120;

export interface SungVoice {
  audio: { id: string; durationSeconds: number };
  melody: Melody;
  notes: Note[];
}

export interface TunedVoice extends Voiced {
  melody: Melody;
  notes: AimedNote[];
  shifts: Float32Array;
}

async function loadVoice(audio: SungVoice['audio']): Promise<SungVoice> {
  const { data } = await apollo.query({ query: MELODY, variables: { audioId: audio.id }, fetchPolicy: 'no-cache' });
  const melody = unpackMelody(Uint8Array.from(atob(data!.melody), (character) => character.charCodeAt(0)));
  return { audio, melody, notes: findNotes(melody.pitches) };
}

export function useSungVoices(audios: SungVoice['audio'][]): {
  voices?: SungVoice[];
  error?: unknown;
  refetch: () => Promise<void>;
} {
  const wanted = JSON.stringify(audios.map(({ id, durationSeconds }) => ({ id, durationSeconds })));
  const [loaded, setLoaded] = useState<{ wanted: string; voices?: SungVoice[]; error?: unknown }>();
  const refetch = useCallback(
    () =>
      Promise.all((JSON.parse(wanted) as SungVoice['audio'][]).map(loadVoice)).then(
        (voices) => setLoaded({ wanted, voices }),
        (error: unknown) => setLoaded({ wanted, error }),
      ),
    [wanted],
  );
  useEffect(() => void refetch(), [refetch]);
  return { ...(loaded?.wanted === wanted && loaded), refetch };
}

/** Follows `value` once it has rested. */
export function useSettled<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

/** Each voice with its tuning, as audio that a player can stream. */
export function useTunedVoices(voices: SungVoice[], settings: TuningSettings[]): TunedVoice[] {
  const settled = useSettled(JSON.stringify(settings), SETTLE_MS);
  return useMemo(
    () =>
      (JSON.parse(settled) as TuningSettings[]).map((tuning, index) => {
        const { audio, melody } = voices[index];
        const notes = aimNotes(voices[index].notes, tuning);
        const shifts = planCorrections(melody.pitches, notes, tuning);
        const retuning = { audioId: audio.id, melody, shifts };
        return {
          id: `${audio.id}-${newId()}`,
          durationSeconds: audio.durationSeconds,
          retuning,
          melody,
          notes,
          shifts,
        };
      }),
    [voices, settled],
  );
}
