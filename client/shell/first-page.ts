// Imported before the rest, so that the opened page's scripts are on their way while the shell's are run.
import { matchPath } from 'react-router';
import { PAGES } from './pages';

const [, load] = Object.entries(PAGES).find(([path]) => matchPath(path, location.pathname)) ?? [];
// The router asks again, and shows a failure.
load?.().catch(() => {});
