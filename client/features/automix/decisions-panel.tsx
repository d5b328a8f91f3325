import { Badge, Button, Flex, Grid, Heading, HStack, List, Stack, Text } from '@chakra-ui/react';
import { SlidersVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { MixingGenreId } from '../../../audio/core/automix/genres';
import type { Role } from '../../../audio/core/automix/roles';
import type { MixStep } from '../../../audio/core/automix/steps';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import type { AutomixResultQuery } from '../../generated/graphql';
import { formatFrequency, formatNumber, formatSigned } from '../../i18n/format';
import { genreTexts } from '../../i18n/genre-texts';
import { useTexts } from '../../i18n/texts';
import { stemLabel } from './stem-labels';
import { texts } from './texts';

const OPEN_IN_EDITOR = graphql(`
  mutation OpenInEditor($jobId: ID!) {
    openInEditor(jobId: $jobId) {
      id
    }
  }
`);

function sentenceOf(step: MixStep): string {
  return texts.t(`step.${step.type}`, {
    ...step,
    ...('name' in step && { name: stemLabel(step.name) }),
    ...('hz' in step && { hz: formatFrequency(step.hz) }),
    ...('gainDb' in step && { gainDb: formatSigned(step.gainDb), playingLufs: formatNumber(step.playingLufs) }),
    ...('pan' in step && {
      side: texts.t(step.pan < 0 ? 'left' : 'right'),
      percent: Math.round(100 * Math.abs(step.pan)),
    }),
  });
}

interface DecisionsPanelProps {
  jobId: string;
  report: NonNullable<AutomixResultQuery['job']['mixReport']>;
}

export function DecisionsPanel({ jobId, report }: DecisionsPanelProps): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [open, isOpening] = useAction(async () => {
    const { data } = await apollo.mutate({ mutation: OPEN_IN_EDITOR, variables: { jobId } });
    await navigate(`/daw/pro/${data!.openInEditor.id}`);
  });
  const facts = [
    t(report.isGenreChosen ? 'genreChosen' : 'genreUsed', { genre: genreTexts.t(report.genre as MixingGenreId) }),
    report.bpm && t('tempo', { bpm: report.bpm }),
    report.silentStems.length && t('leftOut', { names: report.silentStems.map(stemLabel).join(', ') }),
  ].filter(Boolean);
  return (
    <Panel
      title={t('decisions', { count: report.stems.length })}
      actions={
        <Button variant="surface" loading={isOpening} onClick={() => open()}>
          <SlidersVertical />
          {t('openInEditor')}
        </Button>
      }
    >
      <Flex gapX="4" wrap="wrap" fontSize="sm" color="fg.muted">
        {facts.map((fact) => (
          <Text key={fact}>{fact}</Text>
        ))}
      </Flex>
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} gap="3">
        {report.stems.map(({ name, role, steps }, index) => (
          <Stack key={index} p="4" gap="2" borderWidth="1px" borderRadius="l2" bg="bg.subtle">
            <HStack>
              <Heading as="h3" size="sm" truncate>
                {stemLabel(name)}
              </Heading>
              {stemLabel(name) !== t(`role.${role as Role}`) && <Badge>{t(`role.${role as Role}`)}</Badge>}
            </HStack>
            <List.Root gap="1" ps="4" fontSize="sm" color="fg.muted">
              {(steps as MixStep[]).map((step) => (
                <List.Item key={step.type}>{sentenceOf(step)}</List.Item>
              ))}
            </List.Root>
          </Stack>
        ))}
      </Grid>
    </Panel>
  );
}
