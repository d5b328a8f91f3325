import { Box, Button, type ButtonProps, Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useMemo, useState } from 'react';
import type { GenreChoice } from '../../../audio/core/automix/genres';
import type { Role } from '../../../audio/core/automix/roles';
import { type BalanceChoice, VOCAL_LEVEL_DB } from '../../../audio/core/automix/session/choices';
import { groupOf } from '../../../audio/core/automix/session/groups';
import { apollo } from '../../api/apollo';
import { useToolCost } from '../../api/catalog';
import { useDraft } from '../../api/drafts';
import { useAction } from '../../api/use-action';
import { Disclosure } from '../../controls/disclosure';
import { SliderRow } from '../../controls/fields/slider-row';
import { Toggle } from '../../controls/fields/toggles';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import type { ReviseAutomixInput } from '../../generated/graphql';
import { formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { CostNote } from '../jobs/cost-note';
import type { Job } from '../jobs/job';
import type { MixReport } from './decisions-panel';
import { GenreField } from './genre-field';
import { SessionFields } from './session-fields';
import { RoleSelect } from './stem-row';
import { texts } from './texts';

const REVISE_AUTOMIX = graphql(`
  mutation ReviseAutomix($input: ReviseAutomixInput!) {
    reviseAutomix(input: $input) {
      id
    }
  }
`);

interface Revisable {
  job: Job;
  revisionsLeft: number;
  onRevised: (jobId: string) => void;
}

function ReviseButton({
  job,
  revisionsLeft,
  onRevised,
  changes,
  disabled,
  children,
}: Revisable & Pick<ButtonProps, 'disabled' | 'children'> & { changes: Omit<ReviseAutomixInput, 'jobId'> }): ReactNode {
  const t = useTexts(texts);
  const cost = useToolCost(job.kind === 'MIXING_CHAIN' ? 'MIXING_CHAIN' : 'AI_MIXING');
  const isFree = revisionsLeft > 0;
  const [revise, isRevising] = useAction(async () => {
    const variables = { input: { ...changes, jobId: job.id } };
    onRevised((await apollo.mutate({ mutation: REVISE_AUTOMIX, variables })).data!.reviseAutomix.id);
  });
  return (
    <Button
      variant="surface"
      disabled={disabled || (!isFree && cost === undefined)}
      loading={isRevising}
      onClick={() => revise()}
    >
      {children} {isFree ? t('freeLeft', { count: revisionsLeft }) : <CostNote cost={cost} />}
    </Button>
  );
}

/** For AI Mixing. With no genre `used`, the result is stems, of which this makes a mix. */
export function GenreRevision({ used, ...revisable }: Revisable & { used?: string }): ReactNode {
  const t = useTexts(texts);
  const [genre, setGenre] = useState((used ?? 'auto') as GenreChoice);
  return (
    <Panel title={t(used ? 'revise' : 'mixStems')}>
      <Flex gap="4" wrap="wrap" align="center">
        <Box flex="1 1 16rem">
          <GenreField value={genre} onChange={setGenre} />
        </Box>
        <ReviseButton
          {...revisable}
          changes={{ genre }}
          disabled={genre === used}
          children={t(used ? 'mixAgain' : 'mixNow')}
        />
      </Flex>
    </Panel>
  );
}

export function ChainRevision({
  report,
  hasReference,
  ...revisable
}: Revisable & { report: MixReport; hasReference: boolean }): ReactNode {
  const t = useTexts(texts);
  const used = useMemo(
    () => ({
      genre: (report.isGenreChosen ? 'auto' : report.genre) as GenreChoice,
      balance: (report.balance?.choice ?? 'auto') as BalanceChoice,
      targetLufs: report.targetLufs ?? null,
      vocalLevelDb: report.vocalLevelDb,
      hasInstrumental: report.wantsInstrumental,
      roles: report.stems.map(({ role }) => role as Role),
    }),
    [report],
  );
  const [draft, setDraft] = useDraft(`chainRevision.${revisable.job.id}`, used);
  const change = (fields: Partial<typeof used>): void => setDraft({ ...draft, ...fields });
  const { roles, ...choices } = draft;
  const stems = report.stems.map(({ audioId, name }, at) => ({ audioId, name, role: roles[at] }));
  const changed = stems.filter(({ role }, at) => role !== used.roles[at]);
  const vocals = stems.filter((stem) => groupOf(stem) === 'vocals').length;
  const summary = (
    <>
      <Text as="span" fontWeight="medium" children={t('changeRoles')} />
      {changed.length > 0 && (
        <Text as="span" color="accent.fg" children={t('rolesChanged', { count: changed.length })} />
      )}
    </>
  );
  return (
    <Panel title={t('reviseChain')}>
      <SimpleGrid columns={{ base: 1, md: 3 }} gapX="6" gapY="4" alignItems="start">
        <SessionFields choices={choices} onChange={change} hasReference={hasReference} />
        <SliderRow
          label={t('vocalLevel')}
          range={VOCAL_LEVEL_DB}
          value={choices.vocalLevelDb}
          format={(value) => `${formatSigned(value)} dB`}
          isDisabled={!vocals}
          onChange={(vocalLevelDb) => change({ vocalLevelDb })}
        />
        <Flex alignSelf="center">
          <Toggle
            label={t('withInstrumental')}
            isOn={choices.hasInstrumental}
            isDisabled={!vocals || vocals === stems.length}
            onChange={(hasInstrumental) => change({ hasInstrumental })}
          />
        </Flex>
      </SimpleGrid>
      <Stack pt="3" borderTopWidth="1px">
        <Disclosure summary={summary} defaultOpen={changed.length > 0}>
          <SimpleGrid columns={{ base: 1, md: 2, lg: 3 }} gapX="6" gapY="2">
            {stems.map(({ audioId, name, role }, at) => (
              <Flex key={audioId} align="center" gap="3" minWidth="0">
                <Text flex="1" fontSize="sm" truncate title={name} children={name} />
                <RoleSelect name={name} value={role} onChange={(chosen) => change({ roles: roles.with(at, chosen) })} />
              </Flex>
            ))}
          </SimpleGrid>
        </Disclosure>
      </Stack>
      <Flex justify="end">
        <ReviseButton
          {...revisable}
          changes={{ ...choices, stems: changed.map(({ audioId, role }) => ({ audioId, role })) }}
          disabled={JSON.stringify(draft) === JSON.stringify(used)}
          children={t('mixAgain')}
        />
      </Flex>
    </Panel>
  );
}
