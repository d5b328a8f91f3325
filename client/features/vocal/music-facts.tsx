import { skipToken, useQuery } from '@apollo/client/react';
import { Button, HStack, SimpleGrid, Spinner, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Key, parseKey } from '../../../audio/core/music/key';
import { describeError } from '../../api/errors';
import { graphql } from '../../generated';
import { formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { keyLabel } from './describe';
import { texts } from './texts';

const MUSIC_FACTS = graphql(`
  query MusicFacts($audioId: ID!) {
    musicFacts(audioId: $audioId) {
      key
      keyConfidence
      tuningCents
      tuningConfidence
      bpm
      tempoConfidence
    }
  }
`);

const LEAST_TUNING_CONFIDENCE = 0.2;

/** Undefined until it is known, and where there is none. */
export function useSongKey(audioId: string | undefined): Key | undefined {
  const { data } = useQuery(MUSIC_FACTS, audioId ? { variables: { audioId }, fetchPolicy: 'cache-only' } : skipToken);
  return parseKey(data?.musicFacts?.key ?? '');
}

/** A recording's key, tempo and tuning, each with how sure it is. */
export function MusicFacts({ audioId }: { audioId: string }): ReactNode {
  const t = useTexts(texts);
  const { data, error, refetch } = useQuery(MUSIC_FACTS, { variables: { audioId }, fetchPolicy: 'cache-first' });
  if (!data)
    return (
      <HStack role="status" minHeight="14" fontSize="sm" color={error ? 'fg.error' : 'fg.muted'}>
        {!error && <Spinner size="xs" />}
        {error ? describeError(error) : t('finding')}
        {error && (
          <Button size="xs" variant="outline" colorPalette="gray" onClick={() => refetch().catch(() => {})}>
            {t('retry')}
          </Button>
        )}
      </HStack>
    );

  const { key, keyConfidence, bpm, tempoConfidence, tuningCents, tuningConfidence } = data.musicFacts;
  const hasTuning = tuningConfidence >= LEAST_TUNING_CONFIDENCE;
  const facts = [
    { name: t('key'), value: key && keyLabel(parseKey(key)!), confidence: keyConfidence },
    { name: t('tempo'), value: bpm && `${formatNumber(bpm, bpm % 1 ? 1 : 0)} BPM`, confidence: tempoConfidence },
    {
      name: t('reference'),
      value: hasTuning && `${formatNumber(440 * 2 ** (tuningCents / 1200), 0)} Hz`,
      confidence: tuningConfidence,
    },
  ];
  return (
    <SimpleGrid as="dl" columns={3} gap="3">
      {facts.map(({ name, value, confidence }) => (
        <Stack key={name} gap="0">
          <Text as="dt" fontSize="xs" color="fg.muted">
            {name}
          </Text>
          <Text as="dd" fontSize={value ? 'lg' : 'sm'} lineHeight="1.75rem" fontWeight={value ? 'bold' : undefined}>
            {value || t('notFound')}
          </Text>
          {value && (
            <Text as="dd" fontSize="xs" color={confidence < 0.4 ? 'fg.warning' : 'fg.subtle'}>
              {t(`confidence.${confidence < 0.4 ? 'low' : confidence < 0.7 ? 'medium' : 'high'}`)}
            </Text>
          )}
        </Stack>
      ))}
    </SimpleGrid>
  );
}
