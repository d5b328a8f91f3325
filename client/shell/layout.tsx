import { Box, Flex, SkipNavLink } from '@chakra-ui/react';
import type { DragEvent, ReactNode } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';
import { useLiveViewer } from '../api/viewer';
import { Toaster } from '../controls/toaster';
import { useLiveUnreadTickets } from '../features/tickets/unread';
import { useTexts } from '../i18n/texts';
import { Dialogs } from './dialogs';
import { Footer } from './footer';
import { Header } from './header';
import { texts } from './texts';

/** A file that misses its drop zone would otherwise open in place of the page. */
function ignoreFiles(event: DragEvent): void {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
}

export function Layout(): ReactNode {
  const t = useTexts(texts);
  useLiveViewer();
  useLiveUnreadTickets();
  return (
    <Flex direction="column" onDragOver={ignoreFiles} onDrop={ignoreFiles}>
      <SkipNavLink id="content">{t('skipToContent')}</SkipNavLink>
      <Header />
      <Box as="main" id="content" tabIndex={-1} outline="none" minHeight="calc(100dvh - 4rem)">
        <Outlet />
      </Box>
      <Footer />
      <Toaster />
      <Dialogs />
      <ScrollRestoration />
    </Flex>
  );
}
