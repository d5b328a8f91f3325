import { createBrowserRouter, redirect, type RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './error-pages';
import { Layout } from './layout';
import { PAGES } from './pages';

const pages: RouteObject[] = [
  ...Object.entries(PAGES).map(([path, load]) => ({ path, lazy: async () => ({ Component: (await load()).default }) })),
  { path: '/daw/pro', loader: () => redirect('/daw/projects') },
  { path: '*', Component: NotFoundPage },
];

export const router = createBrowserRouter([
  {
    Component: Layout,
    ErrorBoundary: CrashPage,
    children: [{ ErrorBoundary: CrashPage, HydrateFallback: () => null, children: pages }],
  },
]);
