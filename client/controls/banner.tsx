import { HStack, type StackProps } from '@chakra-ui/react';
import { type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export const BANNER_BUTTON = { size: 'xs', variant: 'outline', colorPalette: 'gray', bg: 'bg.panel' } as const;

export function Banner({
  text,
  icon: Icon = TriangleAlert,
  children,
  ...style
}: { text: string; icon?: LucideIcon } & StackProps): ReactNode {
  return (
    <HStack role="alert" px="5" py="2" gapX="3" wrap="wrap" bg="bg.warning" color="fg.warning" {...style}>
      <HStack flex="1 1 16rem" gap="3" fontSize="sm" fontWeight="medium">
        <Icon size={16} style={{ flexShrink: 0 }} />
        {text}
      </HStack>
      {children}
    </HStack>
  );
}
