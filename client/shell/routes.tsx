import type { ComponentType } from 'react';
import { createBrowserRouter, redirect, type RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './error-pages';
import { Layout } from './layout';

const page = (path: string, load: () => Promise<{ default: ComponentType }>): RouteObject => ({
  path,
  lazy: async () => ({ Component: (await load()).default }),
});

const pages: RouteObject[] = [
  page('/auth/kakao/callback', () => import('../features/account/kakao-callback-page')),
  page('/plan', () => import('../features/plans/plans-page')),
  page('/plan/success/:orderId', () => import('../features/plans/success-page')),
  page('/plan/fail', () => import('../features/plans/fail-page')),
  page('/mypage/:tab?', () => import('../features/mypage/my-page')),
  page('/lounge/notice', () => import('../features/notices/notices-page')),
  page('/lounge/notice/new', () => import('../features/notices/write-page')),
  page('/lounge/notice/:id', () => import('../features/notices/notice-page')),
  page('/lounge/notice/:id/edit', () => import('../features/notices/write-page')),
  page('/lounge/presets', () => import('../features/preset-hub/gallery-page')),
  page('/lounge/presets/share', () => import('../features/preset-hub/share-page')),
  page('/lounge/presets/:id', () => import('../features/preset-hub/preset-page')),
  page('/presets/my', () => import('../features/preset-hub/my-presets-page')),
  page('/admin/setup', () => import('../features/admin/setup-page')),
  page('/admin/:tab?', () => import('../features/admin/admin-page')),
  page('/guide/:tab?', () => import('../features/guide/guide-page')),
  page('/', () => import('../features/home/home-page')),
  page('/mastering/ai', () => import('../features/ai-mastering/ai-mastering-page')),
  page('/mastering/pro/:audioId?', () => import('../features/pro-mastering/pro-mastering-page')),
  page('/mixing/ai', () => import('../features/automix/ai-mixing-page')),
  page('/mixing/chain', () => import('../features/automix/chain-page')),
  page('/mixing/pro', () => import('../features/pro-mixing/mixes-page')),
  page('/mixing/pro/:mixId', () => import('../features/pro-mixing/mix-page')),
  page('/daw/projects', () => import('../features/projects/projects-page')),
  page('/daw/pro/:projectId', () => import('../features/editor/editor-page')),
  { path: '/daw/pro', loader: () => redirect('/daw/projects') },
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
