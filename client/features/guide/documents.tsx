import { Button, Grid, Heading, Link, Stack, Text } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Panel } from '../../controls/page';
import { Facts } from '../../controls/rows';
import { formatWon } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { companyLines } from '../../shell/company';
import { planName } from '../account/texts';
import type { Catalog } from '../plans/billing';
import { CostTable } from '../plans/cost-table';
import { POLICY } from './policy';
import { offeredBy, type Section } from './prose';
import { TERMS } from './terms';
import { texts } from './texts';
import { TOPICS } from './topics';

interface Part {
  id: string;
  heading: string;
  paragraphs: string[];
  extra?: ReactNode;
}

const partOf = (catalog: Catalog, { id, heading, body }: Section): Part => ({
  id,
  heading: heading(catalog),
  paragraphs: body.map((sentence) => sentence(catalog)),
});

function pricesOf(catalog: Catalog): Part {
  const facts = catalog.plans
    .filter((plan) => plan.monthlyPriceKrw > 0)
    .map((plan): [string, string] => [
      planName(plan.id),
      texts.t('planPrice', {
        monthly: formatWon(plan.monthlyPriceKrw),
        yearly: formatWon(plan.yearlyPriceKrw),
        credits: plan.monthlyCredits,
      }),
    ]);
  const extra = (
    <Stack gap="4" p="5" bg="bg.subtle" borderRadius="l2">
      <Facts facts={facts} gap="3" pb="4" borderBottomWidth="1px" />
      <CostTable catalog={catalog} />
    </Stack>
  );
  return { id: 'prices', heading: texts.t('prices'), paragraphs: [], extra };
}

function legalParts(catalog: Catalog, sections: Section[]): Part[] {
  const articles = offeredBy(catalog, sections).map((section, index) => {
    const part = partOf(catalog, section);
    return { ...part, heading: texts.t('article', { number: index + 1, heading: part.heading }) };
  });
  const paragraphs = companyLines(catalog.company);
  return paragraphs.length > 0 ? [...articles, { id: 'operator', heading: texts.t('operator'), paragraphs }] : articles;
}

export function Usage({ catalog }: { catalog: Catalog }): ReactNode {
  const t = useTexts(texts);
  const parts = TOPICS.map(({ guide, to }) => ({
    ...partOf(catalog, guide),
    extra: to && (
      <Button asChild size="sm" variant="subtle" alignSelf="start">
        <RouterLink to={to}>
          {t('open')}
          <ArrowRight />
        </RouterLink>
      </Button>
    ),
  }));
  return <Document parts={[...parts, pricesOf(catalog)]} />;
}

export const Policy = ({ catalog }: { catalog: Catalog }): ReactNode => (
  <Document parts={legalParts(catalog, POLICY)} />
);

export const Terms = ({ catalog }: { catalog: Catalog }): ReactNode => (
  <Document parts={[...legalParts(catalog, TERMS), pricesOf(catalog)]} />
);

function Document({ parts }: { parts: Part[] }): ReactNode {
  const t = useTexts(texts);
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 15rem' }} gap="10" alignItems="start">
      <Panel as="article" gap="10" p={{ base: '5', md: '10' }}>
        {parts.map(({ id, heading, paragraphs, extra }) => (
          <Stack key={id} gap="3">
            <Heading id={id} size="lg">
              {heading}
            </Heading>
            {paragraphs.map((paragraph) => (
              <Text key={paragraph} color="fg.muted" lineHeight="1.8">
                {paragraph}
              </Text>
            ))}
            {extra}
          </Stack>
        ))}
      </Panel>
      <Stack
        as="nav"
        aria-label={t('contents')}
        hideBelow="lg"
        position="sticky"
        top="24"
        gap="2.5"
        align="start"
        fontSize="sm"
      >
        <Text fontWeight="semibold">{t('contents')}</Text>
        {parts.map(({ id, heading }) => (
          <Link key={id} asChild color="fg.muted">
            <RouterLink to={`#${id}`}>{heading}</RouterLink>
          </Link>
        ))}
      </Stack>
    </Grid>
  );
}
