import { useEffect, useMemo, useState } from 'react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import type { FormatId } from '../../../audio/core/formats';
import {
  estimateProPlan,
  proMasteringChain,
  type ProMasteringPlan,
  type ProMasteringSettings,
} from '../../../audio/core/mastering/pro';
import { DEFAULT_LOUDNESS_LUFS } from '../../../audio/core/mastering/settings';
import { apollo } from '../../api/apollo';
import { graphql } from '../../generated';
import type { AudioSummaryFragment } from '../../generated/graphql';

/** Each plan is a pass over the whole song, so it waits for the sliders to rest. */
const REST_MS = 700;

const PLAN = graphql(`
  query ProMasteringPlan($input: StartProMasteringInput!) {
    proMasteringPlan(input: $input)
  }
`);

export interface PlannedChain {
  chain: ChainItem[];
  /** The chain is what the job would run. */
  isExact: boolean;
  error: unknown;
  retry: () => void;
}

/** The chain to preview: at once with an estimated or earlier gain, and then with the one that the server plans. */
export function usePlan(
  song: AudioSummaryFragment,
  settings: ProMasteringSettings,
  outputFormat: FormatId,
): PlannedChain {
  const input = useMemo(() => ({ audioId: song.id, settings, outputFormat }), [song.id, settings, outputFormat]);
  const [planned, setPlanned] = useState<{ input: typeof input; plan: ProMasteringPlan }>();
  const [failure, setFailure] = useState<{ input: typeof input; error: unknown }>();
  const error = failure?.input === input ? failure.error : undefined;

  useEffect(() => {
    if (error) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      try {
        const { data } = await apollo.query({ query: PLAN, variables: { input } });
        if (isCurrent) setPlanned({ input, plan: data!.proMasteringPlan as unknown as ProMasteringPlan });
      } catch (error) {
        if (isCurrent) setFailure({ input, error });
      }
    }, REST_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [input, error]);

  const songLufs = song.integratedLufs ?? DEFAULT_LOUDNESS_LUFS;
  const chain = useMemo(() => {
    if (!planned) return proMasteringChain(settings, estimateProPlan(settings, songLufs));
    const { plan, input } = planned;
    const louderDb = (settings.targetLufs ?? songLufs) - (input.settings.targetLufs ?? songLufs);
    const limiter = { ...plan.limiter, inputGainDb: plan.limiter.inputGainDb + louderDb };
    return proMasteringChain(settings, { ...plan, limiter });
  }, [settings, planned, songLufs]);

  return { chain, isExact: planned?.input === input, error, retry: () => setFailure(undefined) };
}
