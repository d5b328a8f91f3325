import { chakra, HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from '../i18n/texts';
import { texts } from './texts';

/** On a phone its name wraps out of sight where the header has no room for it. */
export function Logo(): ReactNode {
  const t = useTexts(texts);
  return (
    <HStack
      asChild
      gap="2"
      height="11"
      lineHeight="2.75rem"
      wrap="wrap"
      overflow="hidden"
      flexShrink={{ sm: '0' }}
      fontSize="xl"
      fontWeight="bold"
      borderRadius="l1"
      focusVisibleRing="outside"
    >
      <Link to="/">
        <chakra.svg viewBox="0 0 32 32" width="7" height="11" color="accent.contrast" aria-hidden>
          <chakra.rect width="32px" height="32px" rx="9" fill="accent.solid" />
          <path d="M8 14v4m5.3-9v14m5.4-11v8M24 14.5v3" stroke="currentColor" strokeWidth="2.6" strokeLinecap="round" />
        </chakra.svg>
        {t('brand')}
      </Link>
    </HStack>
  );
}
