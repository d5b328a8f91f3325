import { Badge, Button, Grid, Heading, HStack, List, Stack, Text } from '@chakra-ui/react';
import { SlidersVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Role } from '../../../audio/core/automix/roles';
import { groupOf } from '../../../audio/core/automix/session/groups';
import type { MixStep } from '../../../audio/core/automix/steps';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { Disclosure } from '../../controls/disclosure';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import type { AutomixResultQuery } from '../../generated/graphql';
import { i18next } from '../../i18n/language';
import { useTexts } from '../../i18n/texts';
import { assumptionsOf, sentenceOf } from './mix-report';
import { stemLabel } from './stem-labels';
import { texts } from './texts';

const OPEN_IN_EDITOR = graphql(`
  mutation OpenInEditor($jobId: ID!, $language: String!) {
    openInEditor(jobId: $jobId, withMastering: true, language: $language) {
      id
    }
  }
`);

export type MixReport = NonNullable<AutomixResultQuery['job']['mixReport']>;

/** More than this are folded away by bus. */
const MOST_SHOWN_STEMS = 6;

function StemCards({ stems }: Pick<MixReport, 'stems'>): ReactNode {
  const t = useTexts(texts);
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} gap="3">
      {stems.map(({ name, role, steps }, index) => (
        <Stack key={index} p="4" gap="2" borderWidth="1px" borderRadius="l2" bg="bg.subtle">
          <HStack>
            <Heading as="h3" size="sm" truncate>
              {stemLabel(name)}
            </Heading>
            {stemLabel(name) !== t(`role.${role as Role}`) && <Badge>{t(`role.${role as Role}`)}</Badge>}
          </HStack>
          <List.Root gap="1" ps="4" fontSize="sm" color="fg.muted">
            {(steps as MixStep[]).map((step, at) => (
              <List.Item key={at}>{sentenceOf(step)}</List.Item>
            ))}
          </List.Root>
        </Stack>
      ))}
    </Grid>
  );
}

function Bus({ bus, stems }: { bus: ReturnType<typeof groupOf> } & Pick<MixReport, 'stems'>): ReactNode {
  const t = useTexts(texts);
  const own = stems.filter(({ name, role }) => groupOf({ name, role: role as Role }) === bus);
  const summary = (
    <>
      <Text as="span" fontWeight="semibold" children={t(`bus.${bus}`)} />
      <Text as="span" color="fg.muted" children={t('stemCount', { count: own.length })} />
    </>
  );
  return (
    own.length > 0 && (
      <Stack
        pt="3"
        borderTopWidth="1px"
        children={<Disclosure summary={summary} children={<StemCards stems={own} />} />}
      />
    )
  );
}

interface DecisionsPanelProps {
  jobId: string;
  report: MixReport;
  /** It was mastered, but the editor cannot be given that mastering. */
  opensUnmastered?: boolean;
}

export function DecisionsPanel({ jobId, report, opensUnmastered }: DecisionsPanelProps): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [open, isOpening] = useAction(async () => {
    const { data } = await apollo.mutate({
      mutation: OPEN_IN_EDITOR,
      variables: { jobId, language: i18next.resolvedLanguage ?? 'ko' },
    });
    await navigate(`/daw/pro/${data!.openInEditor.id}`);
  });
  const { stems } = report;
  return (
    <Panel
      title={t('decisions', { count: stems.length })}
      actions={
        <Button variant="surface" loading={isOpening} loadingText={t('opening')} onClick={() => open()}>
          <SlidersVertical />
          {t('openInEditor')}
        </Button>
      }
    >
      <List.Root gap="1" ps="4" fontSize="sm">
        {assumptionsOf(report).map((fact) => (
          <List.Item key={fact}>{fact}</List.Item>
        ))}
        {opensUnmastered && <List.Item color="fg.warning">{t('opensUnmastered')}</List.Item>}
      </List.Root>
      {stems.length > MOST_SHOWN_STEMS ? (
        (['vocals', 'drums', 'music'] as const).map((bus) => <Bus key={bus} bus={bus} stems={stems} />)
      ) : (
        <StemCards stems={stems} />
      )}
    </Panel>
  );
}
