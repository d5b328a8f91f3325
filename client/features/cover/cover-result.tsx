import { Button, Flex, Grid, Separator, Text } from '@chakra-ui/react';
import isEqual from 'fast-deep-equal';
import { type ReactNode, useState } from 'react';
import { COVER_CONTROLS, type CoverControls, tuningOfTake } from '../../../audio/core/cover/plan';
import { apollo } from '../../api/apollo';
import { useToolCost } from '../../api/catalog';
import { useDraft } from '../../api/drafts';
import { useAction } from '../../api/use-action';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { Segments } from '../../controls/fields/choices';
import { SliderRow } from '../../controls/fields/slider-row';
import { Unloaded } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { CostNote } from '../jobs/cost-note';
import type { Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { Transport } from '../player/transport';
import { keyLabel } from '../vocal/describe';
import { PianoRoll } from '../vocal/piano-roll';
import { texts as vocalTexts } from '../vocal/texts';
import { formatStrength, TuningFields } from '../vocal/tuning-fields';
import { type SungVoice, useSungVoices, useTunedVoices } from '../vocal/use-tuning';
import { CoverReport } from './cover-report';
import { type FinishedCover, useFinishedCover } from './finished-cover';
import { texts } from './texts';
import { TimingFields } from './timing-fields';
import { useCoverPlayer } from './use-cover-player';

const REVISE_COVER = graphql(`
  mutation ReviseCover($input: ReviseCoverInput!) {
    reviseCover(input: $input) {
      id
    }
  }
`);

interface CoverResultProps {
  job: Job;
  onStartOver: () => void;
  onRevised: (jobId: string) => void;
}

function CoverDesk({
  job,
  cover,
  voices,
  onStartOver,
  onRevised,
}: CoverResultProps & { cover: FinishedCover; voices: SungVoice[] }): ReactNode {
  const t = useTexts(texts);
  const { plan, revisionsLeft } = cover;
  const [lead] = plan.takes;
  const cost = useToolCost('COVER');
  const [controls, setControls] = useDraft(`cover.controls.${job.id}`, cover.controls);
  const [isRaw, setRaw] = useState(false);
  const change = (changed: Partial<CoverControls>): void => setControls((now) => ({ ...now, ...changed }));
  const tunings = plan.takes.map((_, index) => tuningOfTake(plan, controls, index));
  const tuned = useTunedVoices(voices, tunings);
  const player = useCoverPlayer(cover, controls, tuned, isRaw);
  const hasChanges = !isEqual(controls, cover.controls);
  const [apply, isApplying] = useAction(async () => {
    const { data } = await apollo.mutate({ mutation: REVISE_COVER, variables: { input: { jobId: job.id, controls } } });
    onRevised(data!.reviseCover.id);
  });
  const autoScale = plan.trustsKey && plan.key ? keyLabel(plan.key) : vocalTexts.t('chromatic');
  const versions = (['finished', 'raw'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <>
      <Panel gap="5">
        <ResultHeader job={job} message={t('done')} onStartOver={onStartOver} isOutdated={hasChanges} />
        {player && <Transport player={player} audio={cover.output} />}
        <Flex gapX="4" gapY="2" align="center" wrap="wrap">
          <Segments
            label={t('version')}
            options={versions}
            value={isRaw ? 'raw' : 'finished'}
            onChange={(version) => setRaw(version === 'raw')}
          />
          <Text fontSize="xs" color="fg.subtle">
            {t('matchedHint')}
          </Text>
        </Flex>
        {plan.takes.some(({ method }) => method === 'GUESS') && !cover.controls.timingSeconds && (
          <Banner role="note" px="3" borderRadius="l2" text={t('guessed')} />
        )}
      </Panel>
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 22rem' }} gap="4">
        <Panel title={t('soundTitle')} order={{ lg: 2 }}>
          <SliderRow
            label={t('vocalDb')}
            range={COVER_CONTROLS.vocalDb}
            value={controls.vocalDb}
            format={(db) => `${formatSigned(db)} dB`}
            onChange={(vocalDb) => change({ vocalDb })}
          />
          <SliderRow
            label={t('space')}
            range={COVER_CONTROLS.space}
            value={controls.space}
            format={formatStrength}
            onChange={(space) => change({ space })}
          />
          <TimingFields
            offsetSeconds={lead.offsetSeconds}
            timingSeconds={controls.timingSeconds}
            onChange={(timingSeconds) => change({ timingSeconds })}
          />
          <Separator />
          <TuningFields value={controls} onChange={change} autoLabel={t('autoScale', { scale: autoScale })} />
        </Panel>
        <Panel title={t('pitchTitle')}>
          {player && (
            <PianoRoll
              voice={tuned[0]}
              tuning={tunings[0]}
              player={player}
              offsetSeconds={lead.offsetSeconds + controls.timingSeconds}
              onEdit={(edits) => change({ edits })}
            />
          )}
        </Panel>
      </Grid>
      <CoverReport cover={cover} hasChanges={hasChanges} />
      {hasChanges && (
        <Banner
          role="status"
          position="sticky"
          bottom="3"
          zIndex="sticky"
          py="3"
          gapY="2"
          borderRadius="l2"
          shadow="lg"
          text={t('unapplied')}
        >
          <Button {...BANNER_BUTTON} size="md" onClick={() => setControls(cover.controls)}>
            {t('revert')}
          </Button>
          <Button flex={{ base: '1', sm: 'none' }} loading={isApplying} onClick={() => apply()}>
            {t('apply')} {revisionsLeft > 0 ? t('freeLeft', { count: revisionsLeft }) : <CostNote cost={cost} />}
          </Button>
        </Banner>
      )}
    </>
  );
}

function WithVoices({ cover, ...result }: CoverResultProps & { cover: FinishedCover }): ReactNode {
  const sung = useSungVoices(cover.takes.map(({ clean }) => clean));
  return sung.voices ? <CoverDesk {...result} cover={cover} voices={sung.voices} /> : <Unloaded query={sung} />;
}

export function CoverResult(props: CoverResultProps): ReactNode {
  const query = useFinishedCover(props.job.id);
  return query.cover ? <WithVoices {...props} cover={query.cover} /> : <Unloaded query={query} />;
}
