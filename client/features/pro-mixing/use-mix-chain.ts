import { useEffect, useState, useSyncExternalStore } from 'react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { apollo } from '../../api/apollo';
import { describeError } from '../../api/errors';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import type { SavedMixChainQuery } from '../../generated/graphql';
import { ChainSaver } from './chain-saver';
import { texts } from './texts';

const SAVE_MIX = graphql(`
  mutation SaveMixChain($input: SaveMixInput!) {
    saveMix(input: $input) {
      id
      revision
      fxChain
      updatedAt
    }
  }
`);

const SAVED_CHAIN = graphql(`
  query SavedMixChain($id: ID!) {
    mix(id: $id) {
      id
      revision
      fxChain
      updatedAt
    }
  }
`);

interface MixChain {
  saver: ChainSaver;
  chain: ChainItem[];
  status: 'saved' | 'saving' | 'conflict';
  resolve: (choice: 'mine' | 'theirs') => Promise<void>;
}

function connect({ id, revision, fxChain }: SavedMixChainQuery['mix']): Pick<MixChain, 'saver' | 'resolve'> {
  const saver = new ChainSaver(
    fxChain,
    async (chain) => {
      const { data } = await apollo.mutate({
        mutation: SAVE_MIX,
        variables: { input: { id, revision, fxChain: chain } },
      });
      revision = data!.saveMix.revision;
    },
    (error) => toaster.error({ title: texts.t('saveFailed', { reason: describeError(error) }) }),
  );
  return {
    saver,
    async resolve(choice) {
      const { mix } = (await apollo.query({ query: SAVED_CHAIN, variables: { id }, fetchPolicy: 'network-only' }))
        .data!;
      revision = mix.revision;
      saver.resolve(choice, mix.fxChain);
    },
  };
}

/** A mix's chain as it is edited. Leaving the page saves it, and closing the tab asks first. */
export function useMixChain(mix: SavedMixChainQuery['mix']): MixChain {
  const [{ saver, resolve }] = useState(() => connect(mix));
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
  const { chain, saved, isInConflict } = useSyncExternalStore(saver.subscribe, () => saver.state);
  return { saver, chain, resolve, status: isInConflict ? 'conflict' : chain === saved ? 'saved' : 'saving' };
}
