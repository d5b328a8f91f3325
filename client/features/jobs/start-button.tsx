import { Button, Flex, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useViewer } from '../../api/viewer';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

interface StartButtonProps {
  label: string;
  cost: number | undefined;
  /** What the form still needs; the button is off until nothing is. */
  missing: string | undefined;
  /** Daily credits do not buy this tool. */
  isPaidOnly?: boolean;
  isStarting: boolean;
  onStart: () => void;
}

/** A tool's cost, the live balance, and the button that spends it. The server decides whether it may. */
export function StartButton({ label, cost, missing, isPaidOnly, isStarting, onStart }: StartButtonProps): ReactNode {
  const t = useTexts(texts);
  const { credits } = useViewer();
  return (
    <Stack gap="3" fontSize="sm">
      {[
        { name: t('cost'), amount: cost },
        { name: t('balance'), amount: credits },
      ].map(({ name, amount }) => (
        <Flex key={name} justify="space-between">
          <Text color="fg.muted">{name}</Text>
          <Text fontWeight="semibold">{amount}</Text>
        </Flex>
      ))}
      <Button size="lg" mt="1" disabled={missing !== undefined} loading={isStarting} onClick={onStart}>
        {label}
      </Button>
      {missing && (
        <Text color="fg.subtle" textAlign="center">
          {missing}
        </Text>
      )}
      {cost !== undefined && credits !== undefined && credits < cost && (
        <Text color="fg.warning">
          {t(isPaidOnly ? 'needsPaidCredits' : 'outOfCredits')}{' '}
          <Link asChild variant="underline">
            <RouterLink to="/plan">{t('seePlans')}</RouterLink>
          </Link>
        </Text>
      )}
    </Stack>
  );
}
