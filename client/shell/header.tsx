import { Box, Button, HStack, IconButton, Spacer, Stack } from '@chakra-ui/react';
import { ChevronDown, Languages, MenuIcon, Moon, Sun } from 'lucide-react';
import { useTheme } from 'next-themes';
import { type ReactNode, useState } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { useViewer } from '../api/viewer';
import { lazyDialog } from '../controls/lazy-dialog';
import { PageWidth } from '../controls/page';
import { AccountBar } from '../features/account/account-bar';
import { UnreadMark } from '../features/tickets/unread';
import { i18next, setLanguage } from '../i18n/language';
import { useTexts } from '../i18n/texts';
import { Logo } from './logo';
import { HEADER_MENUS, headerLinks, type NavMenu } from './navigation';
import { texts } from './texts';
import { FINGER_SIZED } from './theme';

const PhoneMenu = lazyDialog(() => import('./phone-menu'));
const NAV_BUTTON = { variant: 'ghost', colorPalette: 'gray', size: 'sm', px: '2', fontWeight: 'medium' } as const;

export function Header(): ReactNode {
  const t = useTexts(texts);
  const links = headerLinks(useViewer().user);
  const [isPhoneMenuOpen, setPhoneMenuOpen] = useState(false);
  return (
    <Box as="header" position="sticky" top="0" zIndex="sticky" bg="bg" borderBottomWidth="1px">
      <PageWidth maxWidth="7xl" display="flex" alignItems="center" height="16" gap={{ sm: '1' }} css={FINGER_SIZED}>
        <Logo />
        <HStack as="nav" aria-label={t('mainMenu')} gap="0" ms="5" hideBelow="xl">
          {HEADER_MENUS.map((menu) => (
            <DropdownMenu key={menu.label} menu={menu} />
          ))}
          {links.map(({ label, to, unread }) => (
            <Button key={to} asChild {...NAV_BUTTON} _currentPage={{ color: 'accent.fg' }}>
              <NavLink to={to}>
                {t(label)}
                {unread && <UnreadMark side={unread} position="absolute" top="1" insetEnd="0.5" />}
              </NavLink>
            </Button>
          ))}
        </HStack>
        <Spacer />
        <AccountBar />
        <LanguageToggle />
        <ThemeToggle />
        <IconButton {...NAV_BUTTON} hideFrom="xl" aria-label={t('openMenu')} onClick={() => setPhoneMenuOpen(true)}>
          <MenuIcon />
          <UnreadMark side="either" position="absolute" top="1" insetEnd="1" />
        </IconButton>
        {isPhoneMenuOpen && <PhoneMenu links={links} onClose={() => setPhoneMenuOpen(false)} />}
      </PageWidth>
    </Box>
  );
}

export function ListenerHeader(): ReactNode {
  return (
    <PageWidth as="header" maxWidth="3xl" display="flex" alignItems="center" height="14" css={FINGER_SIZED}>
      <Logo />
      <Spacer />
      <LanguageToggle />
      <ThemeToggle />
    </PageWidth>
  );
}

/** A button that discloses links. Chakra's Menu is for commands, and would add 25 kB to every page. */
function DropdownMenu({ menu }: { menu: NavMenu }): ReactNode {
  const t = useTexts(texts);
  const { pathname } = useLocation();
  const [isOpen, setOpen] = useState(false);
  const isCurrent = !menu.isShortcut && menu.links.some(({ to }) => pathname.startsWith(to));
  return (
    <Box
      position="relative"
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setOpen(false)}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setOpen(false)}
      onKeyDown={({ code, currentTarget }) => {
        if (code !== 'Escape') return;
        setOpen(false);
        currentTarget.querySelector('button')?.focus();
      }}
    >
      <Button
        {...NAV_BUTTON}
        gap="1"
        color={isCurrent ? 'accent.fg' : undefined}
        _icon={{ boxSize: '3.5' }}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {t(menu.label)}
        <ChevronDown opacity={0.6} />
      </Button>
      {isOpen && (
        // Safari gives a pressed link no focus, and the blur would close the list before the click.
        <Box position="absolute" top="full" pt="2" pe="8" pb="8" onMouseDown={(event) => event.preventDefault()}>
          <Stack layerStyle="panel" minWidth="44" p="1.5" gap="0" shadow="md" animation="fade-in 0.12s">
            {menu.links.map(({ label, to }) => (
              <Button key={to} asChild {...NAV_BUTTON} justifyContent="start" onClick={() => setOpen(false)}>
                <Link to={to}>{t(label)}</Link>
              </Button>
            ))}
          </Stack>
        </Box>
      )}
    </Box>
  );
}

function ThemeToggle(): ReactNode {
  const t = useTexts(texts);
  const { resolvedTheme, setTheme } = useTheme();
  const isDark = resolvedTheme === 'dark';
  return (
    <IconButton
      {...NAV_BUTTON}
      aria-label={t(isDark ? 'toLightTheme' : 'toDarkTheme')}
      onClick={() => setTheme(isDark ? 'light' : 'dark')}
    >
      {isDark ? <Sun /> : <Moon />}
    </IconButton>
  );
}

function LanguageToggle(): ReactNode {
  const t = useTexts(texts);
  const other = i18next.language === 'ko' ? 'en' : 'ko';
  return (
    <IconButton
      {...NAV_BUTTON}
      lang={other}
      title={t('otherLanguage')}
      aria-label={t('otherLanguage')}
      onClick={() => setLanguage(other)}
    >
      <Languages />
    </IconButton>
  );
}
