import { Badge, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import type { AutomixResultQuery } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { ComparePlayer } from '../player/compare-player';
import { stemLabel } from './decisions-panel';
import { sharedGainText } from './shared-gain';
import { texts } from './texts';

/** Plays one stem at a time, since nine at once would be more than most connections carry. */
export function StemPlayer({
  report,
}: {
  report: NonNullable<AutomixResultQuery['job']['separationReport']>;
}): ReactNode {
  const t = useTexts(texts);
  const [heard, setHeard] = useState(0);
  const { stem, audio } = report.stems[heard];
  return (
    <Stack gap="4">
      <Flex gap="2" wrap="wrap">
        {report.stems.map(({ stem, isEstimated }, index) => (
          <Button
            key={stem}
            size="sm"
            variant={index === heard ? 'surface' : 'outline'}
            colorPalette={index === heard ? undefined : 'gray'}
            aria-pressed={index === heard}
            onClick={() => setHeard(index)}
          >
            {stemLabel(stem)}
            <Badge size="xs" colorPalette={isEstimated ? 'orange' : 'gray'}>
              {t(isEstimated ? 'estimated' : 'byModel')}
            </Badge>
          </Button>
        ))}
      </Flex>
      {audio && <ComparePlayer key={stem} versions={[{ label: stemLabel(stem), audio }]} />}
      <Text fontSize="xs" color="fg.subtle">
        {t('estimatedHint')} {t(...sharedGainText(report.gainDb))}
      </Text>
    </Stack>
  );
}
