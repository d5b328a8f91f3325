import { Badge, Box, Button, Center, Flex, Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import {
  ArrowRight,
  AudioLines,
  Disc3,
  Layers,
  MicOff,
  MicVocal,
  Rows3,
  SlidersVertical,
  Workflow,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCatalog, useToolCost } from '../../api/catalog';
import { PageWidth } from '../../controls/page';
import { texts as controlTexts } from '../../controls/texts';
import type { ToolId } from '../../generated/graphql';
import { formatWon } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { planName } from '../account/texts';
import { Resonance } from './resonance';
import { texts } from './texts';

/** One for each thing that someone may arrive with. */
const JOBS = [
  { id: 'song', to: '/mastering/ai', Icon: AudioLines, price: 'AI_MASTERING' },
  { id: 'vocal', to: '/cover', Icon: MicVocal, price: 'COVER' },
  { id: 'stems', to: '/mixing/chain', Icon: Workflow, price: 'MIXING_CHAIN' },
  { id: 'album', to: '/mastering/album', Icon: Disc3, price: 'AI_MASTERING' },
] as const;

const TOOLS = [
  { id: 'proMastering', to: '/mastering/pro', Icon: SlidersVertical, price: 'PRO_MASTERING' },
  { id: 'backing', to: '/mixing/mr', Icon: MicOff, price: null },
  { id: 'aiMixing', to: '/mixing/ai', Icon: Layers, price: 'AI_MIXING' },
  { id: 'editor', to: '/daw/projects', Icon: Rows3, price: null },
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
    <Button asChild size={{ base: 'sm', sm: 'xl' }}>
      <Link to="/mastering/ai">
        {t('startFree')}
        <ArrowRight />
      </Link>
    </Button>
  );
  return (
    <PageWidth display="flex" flexDirection="column" gap={{ base: '6', md: '14' }} pt={{ base: '5', md: '12' }} pb="20">
      <title>{controlTexts.t('pageTitle', { title: t('title') })}</title>
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="8" alignItems="center">
        <Stack gap={{ base: '3', md: '5' }} align="start">
          <Text color="accent.fg" fontWeight="semibold">
            {t('title')}
          </Text>
          <Heading
            as="h1"
            fontSize={{ base: '3xl', sm: '4xl', lg: '5xl' }}
            lineHeight="1.18"
            fontWeight="bold"
            whiteSpace="pre-line"
          >
            {t('headline')}
          </Heading>
          <Text fontSize={{ md: 'lg' }} color="fg.muted" maxWidth="md" lineHeight="1.7">
            {t('lead')}
          </Text>
          <Flex mt={{ md: '2' }} gap={{ base: '2', sm: '3' }} wrap="wrap">
            {startFree}
            <Button asChild size={{ base: 'sm', sm: 'xl' }} variant="outline" colorPalette="gray">
              <Link to="/mastering/ai?demo">{t('tryDemo')}</Link>
            </Button>
          </Flex>
          <Text fontSize="sm" color="fg.subtle" minHeight="5">
            {catalog && t('freeDaily', { count: catalog.limits.dailyCredits })}
          </Text>
        </Stack>
        <Box hideBelow="md" maxWidth="md" width="full" justifySelf="center">
          <Resonance />
        </Box>
      </SimpleGrid>

      <Cards title={t('jobs')}>
        {JOBS.map((job) => (
          <ToolCard key={job.id} {...job} />
        ))}
      </Cards>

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
      <Heading size={{ base: 'xl', sm: '2xl' }} fontWeight="bold" mb={{ base: '3', sm: '6' }}>
        {title}
      </Heading>
      <SimpleGrid columns={{ base: 1, sm: 2, lg: 4 }} gap={{ base: '2', sm: '4' }}>
        {children}
      </SimpleGrid>
    </Box>
  );
}

function ToolCard({ id, to, Icon, price }: (typeof JOBS | typeof TOOLS)[number]): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack asChild {...CARD} p={{ base: '3', sm: '6' }}>
      <Link to={to}>
        <Flex gap="3" align="center" wrap={{ sm: 'wrap' }} justify="space-between">
          <Center boxSize="10" flexShrink="0" borderRadius="l2" bg="accent.subtle" color="accent.fg">
            <Icon size={20} />
          </Center>
          <Heading as="h3" size="lg" flex={{ base: '1', sm: '0 0 100%' }} order={{ sm: '1' }}>
            {t(id)}
          </Heading>
          {price && <PriceBadge price={price} isPerSong={id === 'album'} />}
        </Flex>
        {/* A phone's first screen has room for the four jobs only by name. */}
        <Text
          fontSize="sm"
          color="fg.muted"
          lineHeight="1.6"
          hideBelow={JOBS.some((job) => job.id === id) ? 'sm' : undefined}
        >
          {t(`${id}.about`)}
        </Text>
      </Link>
    </Stack>
  );
}

function PriceBadge({ price, isPerSong }: { price: ToolId; isPerSong: boolean }): ReactNode {
  const t = useTexts(texts);
  const count = useToolCost(price);
  return (
    count !== undefined && <Badge colorPalette="gray">{t(isPerSong ? 'creditsPerSong' : 'credits', { count })}</Badge>
  );
}
