import { useQuery } from '@apollo/client/react';
import { graphql } from '../generated';
import type { CatalogQuery, ToolId } from '../generated/graphql';
import { SHARED } from './apollo';

export const CATALOG = graphql(`
  query Catalog {
    catalog {
      hasEmailLogin
      hasKakaoLogin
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
  const { data, previousData } = useQuery(CATALOG, SHARED);
  return (data ?? previousData)?.catalog;
}

export const useToolCost = (tool: ToolId): number | undefined =>
  useCatalog()?.tools.find(({ id }) => id === tool)?.cost;
