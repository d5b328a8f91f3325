import { Box, Flex, SkipNavLink } from '@chakra-ui/react';
import type { DragEvent, ReactNode } from 'react';
import { type Location, Outlet, ScrollRestoration, useNavigation } from 'react-router';
import { useLiveViewer } from '../api/viewer';
import { Toaster } from '../controls/toaster';
import { KakaoTalkBanner } from '../features/account/kakao-talk-banner';
import { useLiveUnreadTickets } from '../features/tickets/unread';
import { useTexts } from '../i18n/texts';
import { Dialogs } from './dialogs';
import { Footer } from './footer';
import { Header, ListenerHeader } from './header';
import { LeaveGuard } from './leave-guard';
import { texts } from './texts';

/** A file that misses its drop zone would otherwise open in place of the page. */
function ignoreFiles(event: DragEvent): void {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
}

/** Every address that is typed or opened from outside has the key `default`, and would take another's place on the page. */
const scrollKeyOf = ({ key, pathname, search }: Location): string => (key === 'default' ? pathname + search : key);

/** Says that a page's script is on its way. */
export function LoadingBar(): ReactNode {
  return (
    <Box
      position="fixed"
      top="0"
      insetX="0"
      height="3px"
      zIndex="toast"
      bg="accent.solid"
      animation="slide-from-left-full 4s ease-out 0.15s backwards"
    />
  );
}

export function Layout(): ReactNode {
  const t = useTexts(texts);
  const isNavigating = useNavigation().state !== 'idle';
  useLiveViewer();
  useLiveUnreadTickets();
  return (
    <Flex direction="column" onDragOver={ignoreFiles} onDrop={ignoreFiles}>
      <SkipNavLink id="content">{t('skipToContent')}</SkipNavLink>
      {isNavigating && <LoadingBar />}
      <Header />
      <KakaoTalkBanner />
      <Box as="main" id="content" tabIndex={-1} outline="none" minHeight="calc(100dvh - 4rem)">
        <Outlet />
      </Box>
      <Footer />
      <Toaster />
      <Dialogs />
      <LeaveGuard />
      <ScrollRestoration getKey={scrollKeyOf} />
    </Flex>
  );
}

/** For someone who was sent a link: no menus, no credits and no account. */
export function ListenerLayout(): ReactNode {
  return (
    <>
      <ListenerHeader />
      <main>
        <Outlet />
      </main>
      <Toaster />
    </>
  );
}
