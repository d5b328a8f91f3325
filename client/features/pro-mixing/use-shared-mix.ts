import { useLayoutEffect, useState } from 'react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import type { MixQuery } from '../../generated/graphql';
import { handleHistoryKey } from '../../sync/keys';
import { openSharedDocument, type SharedDocument } from '../../sync/shared-document';

export type SharedMix = SharedDocument<{ fxChain: ChainItem[] }>;

/** A mix's chain, saved and undone as a project is. It is undefined until the first paint. */
export function useSharedMix(loaded: MixQuery['mix'], onDeleted: () => void): SharedMix | undefined {
  const [opening] = useState({ ...loaded, onDeleted });
  const [shared, setShared] = useState<SharedMix>();
  useLayoutEffect(() => {
    const { id, revision, fxChain, updatedAt: savedAt, onDeleted } = opening;
    const opened = openSharedDocument({ kind: 'mix', id, revision, savedAt, document: { fxChain }, onDeleted });
    const onKeyDown = (event: KeyboardEvent): void => handleHistoryKey(opened, event);
    addEventListener('keydown', onKeyDown);
    setShared(opened);
    return () => {
      removeEventListener('keydown', onKeyDown);
      opened.close();
    };
  }, [opening]);
  return shared;
}
