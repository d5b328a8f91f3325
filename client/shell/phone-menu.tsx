import { CloseButton, Drawer, Portal, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { texts as controlTexts } from '../controls/texts';
import { SignedInUser } from '../features/account/account-bar';
import { useTexts } from '../i18n/texts';
import { LinkList } from './link-list';
import { HEADER_MENUS, type NavLinkItem } from './navigation';
import { texts } from './texts';

export default function PhoneMenu({ links, onClose }: { links: NavLinkItem[]; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const [jobs, ...others] = HEADER_MENUS;
  return (
    <Drawer.Root open onOpenChange={onClose}>
      <Portal>
        <Drawer.Backdrop />
        <Drawer.Positioner>
          <Drawer.Content>
            <Drawer.Header>
              <Drawer.Title>{t('mainMenu')}</Drawer.Title>
            </Drawer.Header>
            <Drawer.Body>
              <SimpleGrid as="nav" aria-label={t('mainMenu')} columns={2} gapX="4" gapY="8">
                {[jobs, { label: 'brand' as const, links }, ...others].map((menu) => (
                  <LinkList key={menu.label} title={t(menu.label)} links={menu.links} onNavigate={onClose} />
                ))}
              </SimpleGrid>
            </Drawer.Body>
            <Drawer.Footer justifyContent="start">
              <SignedInUser />
            </Drawer.Footer>
            <Drawer.CloseTrigger asChild>
              <CloseButton aria-label={controlTexts.t('close')} colorPalette="gray" />
            </Drawer.CloseTrigger>
          </Drawer.Content>
        </Drawer.Positioner>
      </Portal>
    </Drawer.Root>
  );
}
