import { Button, Flex, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useViewer } from '../../api/viewer';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import type { JobKind } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { RunningNote } from './running-note';
import { texts } from './texts';
import type { Price } from './use-price';

interface StartButtonProps {
  /** Left out by a form that tells of its own running job. */
  kind?: JobKind;
  label: string;
  price: Price;
  /** What the form still needs; the button is off until nothing is. */
  missing: string | undefined;
  /** Daily credits do not buy this tool. */
  isPaidOnly?: boolean;
  isStarting: boolean;
  onStart: () => void;
}

/** A tool's cost, the live balance, and the button that spends it. The server decides whether it may. */
export function StartButton({
  kind,
  label,
  price,
  missing,
  isPaidOnly,
  isStarting,
  onStart,
}: StartButtonProps): ReactNode {
  const t = useTexts(texts);
  const { cost, revisionsLeft } = price;
  const viewer = useViewer();
  const credits = isPaidOnly ? viewer.paidCredits : viewer.credits;
  return (
    <Stack gap="3" fontSize="sm">
      {[
        { name: t('cost'), amount: cost },
        { name: t(isPaidOnly ? 'paidBalance' : 'balance'), amount: credits },
      ].map(({ name, amount }) => (
        <Flex key={name} justify="space-between">
          <Text color="fg.muted">{name}</Text>
          <Text fontWeight="semibold">{amount}</Text>
        </Flex>
      ))}
      <Button
        size="lg"
        mt="1"
        disabled={missing !== undefined || cost === undefined}
        loading={isStarting}
        onClick={onStart}
      >
        {label}
      </Button>
      {kind && <RunningNote kind={kind} />}
      {revisionsLeft !== undefined && (
        <Text color="accent.fg" textAlign="center">
          {t('freeRevision', { count: revisionsLeft })}
        </Text>
      )}
      {missing && (
        <Text color="fg.subtle" textAlign="center">
          {missing}
        </Text>
      )}
      {cost !== undefined && credits !== undefined && credits < cost && (
        <Text color="fg.warning">
          {t(isPaidOnly ? 'tooFewPaidCredits' : 'outOfCredits')}{' '}
          <Link asChild variant="underline">
            <RouterLink to="/plan">{t('seePlans')}</RouterLink>
          </Link>
        </Text>
      )}
    </Stack>
  );
}

/** Goes above a form, so that nobody uploads a song to a tool that they turn out not to have. */
export function PaidToolNote({ price: { cost } }: { price: Price }): ReactNode {
  const t = useTexts(texts);
  const { paidCredits } = useViewer();
  if (!cost || paidCredits !== 0) return null;
  return (
    <Banner role="note" borderRadius="l2" text={t('needsPaidCredits')}>
      <Button asChild {...BANNER_BUTTON}>
        <RouterLink to="/plan">{t('seePlans')}</RouterLink>
      </Button>
    </Banner>
  );
}
