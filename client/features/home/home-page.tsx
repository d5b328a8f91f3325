import { Badge, Box, Button, Center, Flex, Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { ArrowRight, AudioLines, Layers, MicVocal, SlidersVertical, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCatalog, useToolCost } from '../../api/catalog';
import { PageWidth } from '../../controls/page';
import { texts as controlTexts } from '../../controls/texts';
import { formatWon } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { planName } from '../account/texts';
import { Resonance } from './resonance';
import { texts } from './texts';

const TOOLS = [
  { id: 'AI_MASTERING', to: '/mastering/ai', Icon: AudioLines },
  { id: 'PRO_MASTERING', to: '/mastering/pro', Icon: SlidersVertical },
  { id: 'AI_MIXING', to: '/mixing/ai', Icon: Layers },
  { id: 'MIXING_CHAIN', to: '/mixing/chain', Icon: Workflow },
  { id: 'COVER', to: '/cover', Icon: MicVocal },
] as const;

const RECOMMENDED_PLAN = 'pro';

const CARD = {
  layerStyle: 'panel',
  p: '6',
  focusVisibleRing: 'outside',
  transition: 'border-color 0.15s',
  _hover: { borderColor: 'accent.solid' },
} as const;

export default function HomePage(): ReactNode {
  const t = useTexts(texts);
  const catalog = useCatalog();
  const startFree = (
    <Button asChild size="xl">
      <Link to="/mastering/ai">
        {t('startFree')}
        <ArrowRight />
      </Link>
    </Button>
  );
  return (
    <PageWidth display="flex" flexDirection="column" gap={{ base: '14', md: '20' }} py={{ base: '10', md: '20' }}>
      <title>{controlTexts.t('pageTitle', { title: t('title') })}</title>
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="8" alignItems="center">
        <Stack gap="5" align="start">
          <Text color="accent.fg" fontWeight="semibold">
            {t('title')}
          </Text>
          <Heading
            as="h1"
            fontSize={{ base: '4xl', lg: '6xl' }}
            lineHeight="1.18"
            fontWeight="bold"
            whiteSpace="pre-line"
          >
            {t('headline')}
          </Heading>
          <Text fontSize={{ md: 'lg' }} color="fg.muted" maxWidth="md" lineHeight="1.7">
            {t('lead')}
          </Text>
          <Stack mt="2" gap="3" direction={{ base: 'column', sm: 'row' }} wrap="wrap">
            {startFree}
            <Button asChild size="xl" variant="outline" colorPalette="gray">
              <Link to="/mastering/ai?demo">{t('tryDemo')}</Link>
            </Button>
          </Stack>
          <Text fontSize="sm" color="fg.subtle" minHeight="5">
            {catalog && t('freeDaily', { count: catalog.limits.dailyCredits })}
          </Text>
        </Stack>
        <Resonance />
      </SimpleGrid>

      <Cards title={t('tools')}>
        {TOOLS.map((tool) => (
          <ToolCard key={tool.id} {...tool} />
        ))}
      </Cards>

      <Cards title={t('plans')}>
        {catalog?.plans.map(({ id, monthlyPriceKrw, monthlyCredits }) => (
          <Stack key={id} asChild {...CARD} borderColor={id === RECOMMENDED_PLAN ? 'accent.solid' : undefined}>
            <Link to="/plan">
              <Flex justify="space-between" align="center">
                <Heading as="h3" size="md">
                  {planName(id)}
                </Heading>
                {id === RECOMMENDED_PLAN && <Badge>{t('recommended')}</Badge>}
              </Flex>
              <Text color="fg.muted" fontSize="sm">
                <Text as="span" fontSize="3xl" fontWeight="bold" color="fg" letterSpacing="tight">
                  {formatWon(monthlyPriceKrw)}
                </Text>{' '}
                {t('perMonth')}
              </Text>
              <Text fontSize="sm" color="fg.muted">
                {monthlyCredits
                  ? t('monthlyCredits', { count: monthlyCredits })
                  : t('dailyCredits', { count: catalog.limits.dailyCredits })}
              </Text>
            </Link>
          </Stack>
        ))}
      </Cards>

      <Flex
        bg="accent.subtle"
        borderRadius="l3"
        p={{ base: '6', md: '12' }}
        gap="6"
        justify="space-between"
        align="center"
        wrap="wrap"
      >
        <Stack>
          <Heading size="2xl" fontWeight="bold">
            {t('closing')}
          </Heading>
          <Text color="fg.muted">{t('closingHint')}</Text>
        </Stack>
        {startFree}
      </Flex>
    </PageWidth>
  );
}

function Cards({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Box as="section">
      <Heading size="2xl" fontWeight="bold" mb="6">
        {title}
      </Heading>
      <SimpleGrid columns={{ base: 1, sm: 2, lg: 4 }} gap="4">
        {children}
      </SimpleGrid>
    </Box>
  );
}

function ToolCard({ id, to, Icon }: (typeof TOOLS)[number]): ReactNode {
  const t = useTexts(texts);
  const cost = useToolCost(id);
  return (
    <Stack asChild {...CARD} gridColumn={id === 'COVER' ? '1 / -1' : undefined}>
      <Link to={to}>
        <Flex justify="space-between" align="start" mb="3">
          <Center boxSize="10" borderRadius="l2" bg="accent.subtle" color="accent.fg">
            <Icon size={20} />
          </Center>
          {cost !== undefined && <Badge colorPalette="gray">{t('credits', { count: cost })}</Badge>}
        </Flex>
        <Heading as="h3" size="lg">
          {t(id)}
        </Heading>
        <Text fontSize="sm" color="fg.muted" lineHeight="1.6">
          {t(`${id}.about`)}
        </Text>
      </Link>
    </Stack>
  );
}
