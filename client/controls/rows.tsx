import { Flex, HStack, Stack, type StackProps, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Rows(props: StackProps): ReactNode {
  return <Stack as="ul" gap="0" divideY="1px" {...props} />;
}

interface RowProps {
  title: ReactNode;
  badges?: ReactNode;
  /** Small print under the title; what is empty is left out. */
  details: (string | null | undefined | false)[];
  /** Figures and buttons at the end. */
  children?: ReactNode;
}

export function Row({ title, badges, details, children }: RowProps): ReactNode {
  return (
    <Flex as="li" py="3.5" gapX="4" gapY="2" align="center" wrap="wrap" _first={{ pt: '0' }} _last={{ pb: '0' }}>
      <Stack gap="0.5" flex="1 1 12rem" minWidth="0">
        <HStack wrap="wrap" gapY="1">
          <Text fontWeight="semibold">{title}</Text>
          {badges}
        </HStack>
        <Flex fontSize="sm" color="fg.muted" gapX="3" wrap="wrap">
          {details.map((detail, index) => detail && <Text key={index}>{detail}</Text>)}
        </Flex>
      </Stack>
      {children}
    </Flex>
  );
}

/** The empty state of a list inside a panel. */
export function NoRows({ children }: { children: string }): ReactNode {
  return (
    <Text py="8" textAlign="center" fontSize="sm" color="fg.muted">
      {children}
    </Text>
  );
}

/** Labels and values, as on a receipt; a pair without a value is left out. */
export function Facts({ facts, ...style }: { facts: [string, ReactNode][] } & StackProps): ReactNode {
  return (
    <Stack as="dl" gap="2.5" fontSize="sm" {...style}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value], index) => (
          <Flex key={index} justify="space-between" gap="4">
            <Text as="dt" color="fg.muted" flexShrink="0" maxWidth="70%">
              {label}
            </Text>
            <Text as="dd" fontWeight="medium" textAlign="end">
              {value}
            </Text>
          </Flex>
        ))}
    </Stack>
  );
}

export function Figure({ label, value }: { label: string; value: ReactNode }): ReactNode {
  return (
    <Stack as="dl" layerStyle="panel" p={{ base: '4', md: '5' }} gap="1">
      <Text as="dt" fontSize="sm" color="fg.muted">
        {label}
      </Text>
      <Text as="dd" fontSize={{ base: 'xl', md: '2xl' }} fontWeight="bold">
        {value}
      </Text>
    </Stack>
  );
}
