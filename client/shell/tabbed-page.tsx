import { type ComponentType, Fragment, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { Page } from '../controls/page';
import { TabLinks } from '../controls/tab-links';
import { NotFoundPage } from './error-pages';

export interface Tab {
  /** The route's `:tab`; none for the first. */
  path?: string;
  label: string;
  Body: ComponentType;
  mark?: ReactNode;
}

interface TabbedPageProps {
  base: string;
  /** The open tab's label unless given. */
  title?: string;
  tabs: Tab[];
  Guard?: ComponentType<{ children: ReactNode }>;
}

/** The page of a `base/:tab?` route. */
export function TabbedPage({ base, title, tabs, Guard = Fragment }: TabbedPageProps): ReactNode {
  const { tab } = useParams();
  const open = tabs.find(({ path }) => path === tab);
  if (!open) return <NotFoundPage />;
  const heading = title ?? open.label;
  return (
    <Page title={heading}>
      <Guard>
        <TabLinks label={heading} tabs={tabs.map((one) => ({ ...one, to: one.path ? `${base}/${one.path}` : base }))} />
        <open.Body />
      </Guard>
    </Page>
  );
}
