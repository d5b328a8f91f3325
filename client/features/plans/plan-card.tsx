import { Badge, HStack, Icon, Span, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../controls/page';
import type { BillingPeriod } from '../../generated/graphql';
import { formatWon } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { planName } from '../account/texts';
import { type Catalog, type Plan, priceKrwOf, yearlySavingKrwOf } from './billing';
import { texts } from './texts';

export const RECOMMENDED_PLAN = 'pro';

interface PlanCardProps {
  plan: Plan;
  period: BillingPeriod;
  limits: Catalog['limits'];
  isCurrent: boolean;
  /** Its button. */
  children: ReactNode;
}

export function PlanCard({ plan, period, limits, isCurrent, children }: PlanCardProps): ReactNode {
  const t = useTexts(texts);
  const isFree = plan.monthlyPriceKrw === 0;
  const isRecommended = plan.id === RECOMMENDED_PLAN;
  const features = isFree
    ? [t('dailyCredits', { count: limits.dailyCredits }), t('aiMasteringOnly'), t('noLoginNeeded')]
    : [t('monthlyCredits', { count: plan.monthlyCredits }), t('everyTool'), t('projects')];
  const badge = isCurrent ? (
    <Badge colorPalette="gray">{t('current')}</Badge>
  ) : (
    isRecommended && <Badge variant="solid">{t('recommended')}</Badge>
  );
  return (
    <Panel title={planName(plan.id)} actions={badge} borderColor={isRecommended ? 'accent.solid' : undefined}>
      <Stack gap="0.5">
        <Text fontSize="3xl" fontWeight="bold" letterSpacing="tight">
          {formatWon(priceKrwOf(plan, period))}{' '}
          {!isFree && (
            <Span fontSize="sm" fontWeight="normal" color="fg.muted">
              {t(`per.${period}`)}
            </Span>
          )}
        </Text>
        <Text fontSize="sm" color={!isFree && period === 'YEARLY' ? 'accent.fg' : 'fg.muted'}>
          {isFree ? t('noCard') : t(`saving.${period}`, { amount: formatWon(yearlySavingKrwOf(plan)) })}
        </Text>
      </Stack>
      <Stack as="ul" flex="1" gap="2.5" fontSize="sm" borderTopWidth="1px" pt="4" pb="2">
        {[...features, t('fileLimit', limits)].map((feature) => (
          <HStack as="li" key={feature} align="start" _first={{ fontWeight: 'bold' }}>
            <Icon size="sm" color="accent.fg" mt="0.5">
              <Check />
            </Icon>
            {feature}
          </HStack>
        ))}
      </Stack>
      {children}
    </Panel>
  );
}
