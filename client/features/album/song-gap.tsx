import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** What stands between two songs of a list. Its line is solid where one runs into the other. */
export function SongGap({ isJoined, children }: { isJoined?: boolean; children?: ReactNode }): ReactNode {
  return (
    <Flex
      ms="6"
      ps={{ base: '2', sm: '6' }}
      py="1.5"
      gap="1"
      align="center"
      wrap="wrap"
      borderStartWidth="2px"
      borderStartStyle={isJoined ? 'solid' : 'dotted'}
      borderColor={isJoined ? 'accent.solid' : 'border.emphasized'}
    >
      {children}
    </Flex>
  );
}
