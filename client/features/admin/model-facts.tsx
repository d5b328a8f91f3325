import { Badge, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LEAST_CHECK_GAIN_DB, type ModelCheck } from '../../../audio/core/separation/model-check';
import { Facts } from '../../controls/rows';
import type { DashboardSubscription } from '../../generated/graphql';
import { formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

export function ModelFacts({
  model,
}: {
  model: DashboardSubscription['dashboardUpdated']['separationModel'];
}): ReactNode {
  const t = useTexts(texts);
  const { state, name, isInUse } = model;
  const check = model.check as ModelCheck | null;
  const verdict = state === 'CHECKED' ? (check?.isPassed ? 'PASSED' : 'FAILED') : state;
  const palette = verdict === 'PASSED' ? 'accent' : verdict.endsWith('FAILED') ? 'orange' : 'gray';
  const facts: [string, ReactNode][] = [[t('separationModel'), name ?? t('noModel')]];
  if (verdict !== 'NONE') facts.push([t('modelCheck'), <Badge colorPalette={palette}>{t(`model.${verdict}`)}</Badge>]);
  for (const { stem, modelDb, signalDb } of check?.parts ?? [])
    facts.push([t(`checked.${stem}`), `${formatNumber(signalDb)} → ${formatNumber(modelDb)} dB`]);
  const notes = [
    check && (check.error ?? t('modelCheckHint', { leastDb: LEAST_CHECK_GAIN_DB })),
    isInUse ? verdict === 'FAILED' && t('modelUsedAnyway') : t('modelUnused'),
  ];
  return (
    <Stack gap="3" pt="4" borderTopWidth="1px">
      <Facts facts={facts} />
      <Text fontSize="xs" color="fg.muted" overflowWrap="anywhere">
        {notes.filter(Boolean).join(' ')}
      </Text>
    </Stack>
  );
}
