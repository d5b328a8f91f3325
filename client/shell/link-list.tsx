import { Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { UnreadMark } from '../features/tickets/unread';
import { useTexts } from '../i18n/texts';
import type { NavLinkItem } from './navigation';
import { texts } from './texts';

interface LinkListProps {
  title: string;
  links: NavLinkItem[];
  onNavigate?: () => void;
}

export function LinkList({ title, links, onNavigate }: LinkListProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack gap="1" align="start" fontSize="sm">
      <Text fontWeight="semibold" mb="1">
        {title}
      </Text>
      {links.map(({ label, to, unread }) => (
        <Link key={to} asChild color="fg.muted" py="1" _currentPage={{ color: 'accent.fg' }}>
          <NavLink to={to} end onClick={onNavigate}>
            {t(label)}
            {unread && <UnreadMark side={unread} />}
          </NavLink>
        </Link>
      ))}
    </Stack>
  );
}
