import { useQuery } from '@apollo/client/react';
import { Button, Flex, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { RepairCode } from '../../../audio/core/diagnosis/findings';
import type { MasterReport } from '../../../audio/core/mastering/report';
import { CHARACTERS, LOUDNESS_CHOICES_LUFS, MASTERING_CONTROLS } from '../../../audio/core/mastering/settings';
import { clamp } from '../../../audio/core/statistics';
import { apollo } from '../../api/apollo';
import { useToolCost } from '../../api/catalog';
import { useDraft } from '../../api/drafts';
import { useAction } from '../../api/use-action';
import { SegmentsField } from '../../controls/fields/choices';
import { SliderRow } from '../../controls/fields/slider-row';
import { Toggle } from '../../controls/fields/toggles';
import { LoadError, Loading } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import type { FindingCode } from '../../generated/graphql';
import { formatNumber, formatPercent } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { findingName } from '../check-up/describe-findings';
import { findingTexts } from '../check-up/finding-texts';
import { CostNote } from '../jobs/cost-note';
import { PassagePlayer } from './passage-player';
import { texts } from './texts';

const REVISABLE_MASTER = graphql(`
  query RevisableMaster($id: ID!) {
    job(id: $id) {
      id
      revisionsLeft
      masteringSettings {
        strength
        targetLufs
        ceilingDbtp
        character
        skippedRepairs
      }
    }
  }
`);

const REVISE_MASTER = graphql(`
  mutation ReviseMaster($input: ReviseMasterInput!) {
    reviseMaster(input: $input) {
      id
    }
  }
`);

const SLIDERS = [
  { name: 'strength', format: formatPercent },
  { name: 'targetLufs', format: (lufs: number) => `${formatNumber(lufs)} LUFS` },
  { name: 'ceilingDbtp', format: (dbtp: number) => `${formatNumber(dbtp)} dBTP` },
] as const;

interface Settings {
  strength: number;
  /** Null follows the reference. */
  targetLufs: number | null;
  ceilingDbtp: number;
  character: string;
  skippedRepairs: FindingCode[];
}

const NO_CHANGES: Partial<Settings> = {};

interface RevisePanelProps {
  jobId: string;
  report: MasterReport;
  onStarted: (jobId: string) => void;
}

function switchableRepairs({ findings }: MasterReport): RepairCode[] {
  const treated = (findings ?? []).filter(({ repair }) => repair === 'APPLIED' || repair === 'SKIPPED');
  return [...new Set(treated.map(({ code }) => code as RepairCode))];
}

/** Other settings for a master: heard for free, and kept as a revision. */
export function RevisePanel({ jobId, report, onStarted }: RevisePanelProps): ReactNode {
  const t = useTexts(texts);
  const cost = useToolCost('AI_MASTERING');
  const { data, error, refetch } = useQuery(REVISABLE_MASTER, {
    variables: { id: jobId },
    fetchPolicy: 'network-only',
  });
  const [changes, setChanges] = useDraft(`revision.${jobId}`, NO_CHANGES);
  const [revise, isRevising] = useAction(async (input: Settings) => {
    const variables = { input: { ...input, jobId } };
    onStarted((await apollo.mutate({ mutation: REVISE_MASTER, variables })).data!.reviseMaster.id);
    setChanges(NO_CHANGES);
  });
  if (error) return <LoadError error={error} onRetry={() => refetch()} />;
  if (!data?.job.masteringSettings) return <Loading rows={1} />;

  const { strength, targetLufs = null, ceilingDbtp, character, skippedRepairs } = data.job.masteringSettings;
  const used: Settings = { strength, targetLufs, ceilingDbtp, character, skippedRepairs: skippedRepairs.toSorted() };
  const settings = { ...used, ...changes };
  const change = (next: Partial<Settings>): void => setChanges({ ...changes, ...next });
  const { reference } = report;
  const { min, max } = MASTERING_CONTROLS.targetLufs;
  const referenceLufs = targetLufs === null ? report.targetLufs : (reference?.integratedLufs ?? min);
  const shown = { ...settings, targetLufs: settings.targetLufs ?? clamp(referenceLufs, min, max) };
  const loudnesses = [
    ...(reference ? [{ value: 'reference' as const, label: t('asReference') }] : []),
    ...LOUDNESS_CHOICES_LUFS.map((value) => ({ value, label: formatNumber(value, 0) })),
  ];
  const repairs = switchableRepairs(report);
  const switchRepair = (code: RepairCode, isOn: boolean): void => {
    const others = settings.skippedRepairs.filter((skipped) => skipped !== code);
    change({ skippedRepairs: isOn ? others : [...others, code].sort() });
  };
  const { revisionsLeft } = data.job;
  const isFree = revisionsLeft > 0;
  // The current engine has something new for an older master even with the same settings.
  const isSame = Boolean(report.engineVersion) && JSON.stringify(settings) === JSON.stringify(used);

  return (
    <Panel
      title={t('revise')}
      gap="5"
      actions={
        <Text fontSize="sm" color="fg.muted">
          {isFree ? t('revisionsLeft', { count: revisionsLeft }) : t('noRevisionsLeft')}
        </Text>
      }
    >
      <SimpleGrid columns={{ base: 1, md: 2 }} gapX="8" gapY="4">
        <SegmentsField
          label={t('character')}
          options={CHARACTERS.map((value) => ({ value, label: findingTexts.t(`character.${value}`) }))}
          value={settings.character}
          onChange={(character) => change({ character })}
        />
        <SegmentsField<number | 'reference'>
          label={t('loudness')}
          options={loudnesses}
          value={settings.targetLufs ?? 'reference'}
          onChange={(value) => change({ targetLufs: value === 'reference' ? null : value })}
        />
      </SimpleGrid>
      <PassagePlayer settings={{ ...settings, jobId }} />
      <SimpleGrid columns={{ base: 1, md: 3 }} gapX="8" gapY="5">
        {SLIDERS.map(({ name, format }) => (
          <SliderRow
            key={name}
            label={t(name)}
            range={MASTERING_CONTROLS[name]}
            format={format}
            value={shown[name]}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
      </SimpleGrid>
      <Flex align="center" justify="end" gapX="8" gapY="4" wrap="wrap">
        {repairs.length > 0 && (
          <Flex role="group" aria-label={t('repairs')} flex="1 1 16rem" align="center" gapX="5" gapY="2" wrap="wrap">
            <Text fontSize="sm" color="fg.muted">
              {t('repairs')}
            </Text>
            {repairs.map((code) => (
              <Toggle
                key={code}
                label={findingName(code)}
                isOn={!settings.skippedRepairs.includes(code)}
                onChange={(isOn) => switchRepair(code, isOn)}
              />
            ))}
          </Flex>
        )}
        <Button
          width={{ base: 'full', md: 'auto' }}
          disabled={(!isFree && cost === undefined) || isSame}
          loading={isRevising}
          onClick={() => revise(settings)}
        >
          {t('applyRevision')} {!isFree && <CostNote cost={cost} />}
        </Button>
      </Flex>
    </Panel>
  );
}
