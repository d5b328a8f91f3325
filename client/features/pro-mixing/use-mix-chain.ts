import { useEffect, useState, useSyncExternalStore } from 'react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { apollo } from '../../api/apollo';
import { describeError } from '../../api/errors';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { ChainSaver } from './chain-saver';
import { texts } from './texts';

const SAVE_MIX = graphql(`
  mutation SaveMixChain($input: SaveMixInput!) {
    saveMix(input: $input) {
      id
      fxChain
      updatedAt
    }
  }
`);

/** A mix's chain as it is edited. Leaving the page saves it, and closing the tab asks first. */
export function useMixChain(
  id: string,
  initial: ChainItem[],
): { saver: ChainSaver; chain: ChainItem[]; isSaved: boolean } {
  const [saver] = useState(
    () =>
      new ChainSaver(
        initial,
        (fxChain) => apollo.mutate({ mutation: SAVE_MIX, variables: { input: { id, fxChain } } }),
        (error) => toaster.error({ title: texts.t('saveFailed', { reason: describeError(error) }) }),
      ),
  );
  useEffect(() => {
    const warn = (event: Event): void => {
      if (saver.state.chain !== saver.state.saved) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      void saver.flush();
    };
  }, [saver]);
  const { chain, saved } = useSyncExternalStore(saver.subscribe, () => saver.state);
  return { saver, chain, isSaved: chain === saved };
}
