import { createBrowserRouter, redirect, type RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './error-pages';
import { Layout, ListenerLayout, LoadingBar } from './layout';
import { PAGES } from './pages';

const pages: RouteObject[] = [
  ...Object.entries(PAGES).map(([path, load]) => ({ path, lazy: async () => ({ Component: (await load()).default }) })),
  { path: '/daw/pro', loader: () => redirect('/daw/projects') },
  { path: '*', Component: NotFoundPage },
];

const inLayout = (Component: RouteObject['Component'], children: RouteObject[]): RouteObject => ({
  Component,
  ErrorBoundary: CrashPage,
  children: [{ ErrorBoundary: CrashPage, HydrateFallback: LoadingBar, children }],
});

const isForListeners = ({ path }: RouteObject): boolean => path!.startsWith('/listen/');

export const router = createBrowserRouter([
  inLayout(ListenerLayout, pages.filter(isForListeners)),
  inLayout(
    Layout,
    pages.filter((page) => !isForListeners(page)),
  ),
]);
