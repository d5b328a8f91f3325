import { Circle, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface NoticeProps {
  icon: LucideIcon;
  title: string;
  description?: string;
  /** What the user can do about it. */
  children?: ReactNode;
}

/** Stands where content would be: an empty list, a failure, a missing page. */
export function Notice({ icon: Icon, title, description, children }: NoticeProps): ReactNode {
  return (
    <Stack layerStyle="panel" align="center" textAlign="center" gap="2" px="6" py={{ base: '12', md: '20' }}>
      <Circle size="12" bg="bg.muted" color="fg.muted" mb="2">
        <Icon size={22} />
      </Circle>
      <Heading size="lg">{title}</Heading>
      {description && (
        <Text color="fg.muted" maxWidth="lg">
          {description}
        </Text>
      )}
      {children && (
        <HStack mt="4" wrap="wrap" justify="center">
          {children}
        </HStack>
      )}
    </Stack>
  );
}
