import { useQuery } from '@apollo/client/react';
import type { ComponentType, ReactNode } from 'react';
import { SHARED } from '../../api/apollo';
import { CATALOG } from '../../api/catalog';
import { Unloaded } from '../../controls/load-states';
import { useTexts } from '../../i18n/texts';
import { TabbedPage } from '../../shell/tabbed-page';
import { texts } from '../../shell/texts';
import type { Catalog } from '../plans/billing';
import { Faq } from './faq';
import { Policy, Terms, Usage } from './documents';

function withCatalog(Body: ComponentType<{ catalog: Catalog }>): ComponentType {
  return function Loaded(): ReactNode {
    const query = useQuery(CATALOG, SHARED);
    return query.data ? <Body catalog={query.data.catalog} /> : <Unloaded query={query} />;
  };
}

const TABS = [
  { path: undefined, label: 'usageGuide', Body: withCatalog(Usage) },
  { path: 'faq', label: 'faq', Body: withCatalog(Faq) },
  { path: 'policy', label: 'privacy', Body: withCatalog(Policy) },
  { path: 'terms', label: 'terms', Body: withCatalog(Terms) },
] as const;

export default function GuidePage(): ReactNode {
  const t = useTexts(texts);
  return <TabbedPage base="/guide" tabs={TABS.map((tab) => ({ ...tab, label: t(tab.label) }))} />;
}
