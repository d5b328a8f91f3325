import { Badge, Grid, Heading, HStack, List, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Role } from '../../../audio/core/automix/roles';
import { groupOf } from '../../../audio/core/automix/session/groups';
import type { MixStep } from '../../../audio/core/automix/steps';
import { Disclosure } from '../../controls/disclosure';
import { Panel } from '../../controls/page';
import type { AutomixResultQuery } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { EditorButton, projectOfResult } from '../jobs/editor-button';
import { assumptionsOf, sentenceOf } from './mix-report';
import { stemLabel } from './stem-labels';
import { texts } from './texts';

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
  const { stems } = report;
  return (
    <Panel
      title={t('decisions', { count: stems.length })}
      actions={<EditorButton makeProject={() => projectOfResult(jobId)} />}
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
