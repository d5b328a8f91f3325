import { useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { graphql } from '../generated';
import type { CatalogQuery, ToolId } from '../generated/graphql';
import { SHARED } from './apollo';

const RETRY_MS = 3000;

export const CATALOG = graphql(`
  query Catalog {
    catalog {
      hasEmailLogin
      hasKakaoLogin
      hasMail
      hasPayment
      hasAutoRenew
      separationModel
      tools {
        id
        cost
      }
      plans {
        id
        monthlyPriceKrw
        yearlyPriceKrw
        monthlyCredits
      }
      limits {
        maxUploadMb
        maxAudioMinutes
        dailyCredits
        freeRevisions
        resultDays
        visitorResultHours
        referralCredits
        bonusCreditMonths
        refundDays
      }
      company {
        name
        representative
        registrationNumber
        address
        email
        phone
      }
    }
  }
`);

/** Prices, costs and limits: undefined until they arrive, and never written into a text. */
export function useCatalog(): CatalogQuery['catalog'] | undefined {
  const { data, previousData, error, refetch } = useQuery(CATALOG, SHARED);
  // A label has no place for an error and its button, so this tries again by itself.
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(() => refetch().catch(() => {}), RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, refetch]);
  return (data ?? previousData)?.catalog;
}

export const useToolCost = (tool: ToolId): number | undefined =>
  useCatalog()?.tools.find(({ id }) => id === tool)?.cost;
