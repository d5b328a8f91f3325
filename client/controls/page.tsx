import { Box, type BoxProps, Flex, Heading, Link, Stack, type StackProps, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useTexts } from '../i18n/texts';
import { texts } from './texts';

export function PageWidth(props: BoxProps): ReactNode {
  return <Box width="full" maxWidth="page" mx="auto" px={{ base: '4', md: '6' }} {...props} />;
}

interface PageProps {
  title: string;
  description?: ReactNode;
  /** The list that this page belongs to. */
  parent?: { to: string; label: string };
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** For a page whose body says the same; the tab and screen readers still get it. */
  isTitleHidden?: boolean;
  children: ReactNode;
}

export function Page({ title, description, parent, actions, isTitleHidden, children }: PageProps): ReactNode {
  const t = useTexts(texts);
  return (
    <PageWidth pt={{ base: '7', md: '10' }} pb={{ base: '12', md: '20' }}>
      <title>{t('pageTitle', { title })}</title>
      <Flex srOnly={isTitleHidden} mb={{ base: '5', md: '7' }} gap="4" justify="space-between" align="end" wrap="wrap">
        <Stack gap="1.5" minWidth="0">
          {parent && (
            <Link asChild alignSelf="start" gap="1" fontSize="sm" color="fg.muted">
              <RouterLink to={parent.to}>
                <ArrowLeft size={14} />
                {parent.label}
              </RouterLink>
            </Link>
          )}
          <Heading as="h1" size={{ base: '2xl', md: '3xl' }} fontWeight="bold">
            {title}
          </Heading>
          {description && <Text color="fg.muted">{description}</Text>}
        </Stack>
        {actions}
      </Flex>
      <Stack gap="4">{children}</Stack>
    </PageWidth>
  );
}

interface PanelProps extends StackProps {
  title?: string;
  actions?: ReactNode;
}

export function Panel({ title, actions, children, ...style }: PanelProps): ReactNode {
  return (
    <Stack
      as="section"
      aria-label={title}
      layerStyle="panel"
      p={{ base: '4', md: '6' }}
      gap="4"
      minWidth="0"
      {...style}
    >
      {title && (
        <Flex justify="space-between" align="center" gap="3" wrap="wrap">
          <Heading size="md">{title}</Heading>
          {actions}
        </Flex>
      )}
      {children}
    </Stack>
  );
}
