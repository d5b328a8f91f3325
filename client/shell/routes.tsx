import type { ComponentType } from 'react';
import { createBrowserRouter, type RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './error-pages';
import { Layout } from './layout';

const page = (path: string, load: () => Promise<{ default: ComponentType }>): RouteObject => ({
  path,
  lazy: async () => ({ Component: (await load()).default }),
});

const pages: RouteObject[] = [
  page('/', () => import('../features/home/home-page')),
  page('/mastering/ai', () => import('../features/ai-mastering/ai-mastering-page')),
  page('/jobs', () => import('../features/jobs/jobs-page')),
  { path: '*', Component: NotFoundPage },
];

export const router = createBrowserRouter([
  {
    Component: Layout,
    ErrorBoundary: CrashPage,
    children: [{ ErrorBoundary: CrashPage, HydrateFallback: () => null, children: pages }],
  },
]);
