import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { reportError } from '../../api/errors';
import { toFrames } from '../../audio/pcm';
import { type FinishedTake, recoverTakes, wavOfChunks } from '../../audio/recording/take-store';
import { texts } from './texts';
import type { CoverForm } from './use-cover-form';

const WAV_HEADER_BYTES = 44;

export const takeOwnerOf = (backingId: string): string => `cover:${backingId}`;

/** Without its count-in, and without any wait for the backing track to arrive. */
async function joinParts({ take, file }: FinishedTake): Promise<File> {
  const byteOf = (seconds: number): number =>
    WAV_HEADER_BYTES + toFrames(seconds) * take.channelCount * Float32Array.BYTES_PER_ELEMENT;
  const parts = take.parts.map(({ fileSeconds, lengthSeconds }) =>
    file.slice(byteOf(fileSeconds), byteOf(fileSeconds + lengthSeconds)).arrayBuffer(),
  );
  const time = new Date(take.startedAtMs).toTimeString().slice(0, 8).replaceAll(':', '.');
  return wavOfChunks(take, await Promise.all(parts), `${texts.t('takeName')} ${time}`);
}

export interface SungTakes {
  /** Kept in the browser: its upload failed, or its tab was closed first. */
  unsent: FinishedTake | undefined;
  send(take: FinishedTake): void;
  drop(take: FinishedTake): void;
}

/** Takes that were sung on the page, on their way into the vocal's slot. */
export function useSungTakes({ backing, vocal, choose }: CoverForm): SungTakes {
  const backingId = backing.audio?.id;
  const [kept, setKept] = useState<FinishedTake[]>([]);
  const [sent, setSent] = useState<{ take: FinishedTake; name: string }>();
  const held = useRef(new Set<FinishedTake>());
  function keep(take: FinishedTake): void {
    held.current.add(take);
    setKept([...held.current]);
  }
  function drop(take: FinishedTake): void {
    held.current.delete(take);
    setKept([...held.current]);
    take.forget().catch(() => {});
  }

  useEffect(() => {
    const takes = held.current;
    let isOpen = true;
    // A browser that refuses storage has kept nothing.
    if (backingId)
      recoverTakes(takeOwnerOf(backingId), '')
        .then((found) => found.forEach((take) => (isOpen ? keep(take) : take.release())))
        .catch(() => {});
    return () => {
      isOpen = false;
      takes.forEach((take) => take.release());
      takes.clear();
      setKept([]);
    };
  }, [backingId]);

  const arrivedId = sent && vocal.audio?.name === sent.name ? vocal.audio.id : undefined;
  const place = useEffectEvent((audioId: string) => {
    choose({ sungHere: { audioId, backingId: backingId!, offsetSeconds: sent!.take.take.parts[0].startSeconds } });
    drop(sent!.take);
    setSent(undefined);
  });
  useEffect(() => void (arrivedId && place(arrivedId)), [arrivedId]);

  return {
    unsent: vocal.sending || arrivedId ? undefined : kept.at(-1),
    drop,
    send(take) {
      joinParts(take)
        .then((file) => {
          setSent({ take, name: file.name.normalize() });
          vocal.start(file);
        }, reportError)
        .finally(() => keep(take));
    },
  };
}
