import { Box, HStack, Stack, Text } from '@chakra-ui/react';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { COVER_SIDE_PX, MOST_SILENCE_SECONDS } from '../../../audio/core/release/check';
import { graphql } from '../../generated';
import type { ProblemFactsFragment } from '../../generated/graphql';
import { type TextValues, useTexts } from '../../i18n/texts';
import { texts } from './texts';

graphql(`
  fragment ProblemFacts on ReleaseProblem {
    code
    details
    songNumber
  }
`);

function Line({ isFine, title, hint }: { isFine?: boolean; title: ReactNode; hint: string }): ReactNode {
  const Icon = isFine ? CircleCheck : TriangleAlert;
  return (
    <HStack as="li" align="start" gap="2.5" fontSize="sm">
      <Box color={isFine ? 'accent.fg' : 'fg.warning'} pt="0.5">
        <Icon size={16} />
      </Box>
      <Box minWidth="0">
        <Text fontWeight="semibold">{title}</Text>
        <Text color="fg.muted">{hint}</Text>
      </Box>
    </HStack>
  );
}

/** What the release check found, each with how to mend it. Songs with the very same finding share a line. */
export function ProblemList({ problems }: { problems: ProblemFactsFragment[] }): ReactNode {
  const t = useTexts(texts);
  const keyOf = ({ code, details }: ProblemFactsFragment): string => JSON.stringify([code, details]);
  return (
    <Stack as="ul" gap="3" aria-label={t('check')}>
      {problems.length === 0 && <Line isFine title={t('passed')} hint={t('passedHint')} />}
      {[...new Set(problems.map(keyOf))].map((key) => {
        const alike = problems.filter((problem) => keyOf(problem) === key);
        const { code, details } = alike[0];
        const values = { ...MOST_SILENCE_SECONDS, px: COVER_SIDE_PX, ...(details as TextValues) };
        const numbers = alike.flatMap(({ songNumber }) => songNumber ?? []);
        const songs =
          numbers.length > 0 && `${t('inSongs', { numbers: numbers.join(', '), count: numbers.length })} · `;
        return <Line key={key} title={[songs, t(code, values)]} hint={t(`${code}.mend`, values)} />;
      })}
    </Stack>
  );
}
