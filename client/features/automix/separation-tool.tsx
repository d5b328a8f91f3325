import { Alert, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router';
import type { GenreChoice } from '../../../audio/core/automix/genres';
import { DEFAULT_FORMAT_ID, FORMAT_IDS } from '../../../audio/core/formats';
import { STEM_RATE_HZ } from '../../../audio/core/separation/stems';
import { apollo } from '../../api/apollo';
import { CATALOG, useCatalog, useToolCost } from '../../api/catalog';
import { useDraft } from '../../api/drafts';
import { reportError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { SelectField } from '../../controls/fields/choices';
import { Page, Panel } from '../../controls/page';
import { Toggle } from '../../controls/fields/toggles';
import { TipsPanel, ToolColumns } from '../../controls/tool-layout';
import { graphql } from '../../generated';
import type { StartAiMixingInput } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { formatLabel } from '../jobs/formats';
import { isActive, useJobParam } from '../jobs/job';
import { JobView } from '../jobs/job-view';
import { PaidToolNote, StartButton } from '../jobs/start-button';
import { usePrice } from '../jobs/use-price';
import { UploadSlot } from '../upload/upload-slot';
import { STORED_AUDIO } from '../upload/send-audio';
import { useUpload } from '../upload/use-upload';
import { GenreField } from './genre-field';
import { MixResult } from './mix-result';
import { PassagePanel } from './passage-panel';
import { separationTexts } from './separation-texts';
import { Opening } from './stems-result';

const START_AI_MIXING = graphql(`
  mutation StartAiMixing($input: StartAiMixingInput!) {
    startAiMixing(input: $input) {
      id
    }
  }
`);

const STEM_FORMATS = ['stem-2', 'stem-4', 'stem-5', 'stem-detail'] as const;
const STEM_STAGES = ['separating', 'splitting', 'saving'] as const;
const MIX_STAGES = ['separating', 'splitting', 'balancing', 'combining', 'saving'] as const;
const DEFAULTS = {
  genre: 'auto' as GenreChoice,
  outputFormat: DEFAULT_FORMAT_ID as string,
  stemBitDepth: 16,
  keepSampleRate: false,
};

const stemFormatOf = (format: string): (typeof STEM_FORMATS)[number] | undefined =>
  STEM_FORMATS.find((id) => id === format);

/** AI Mixing, or with `isBackingOnly` the same tool with its output fixed at vocals and backing. */
export function SeparationTool({ isBackingOnly }: { isBackingOnly?: boolean }): ReactNode {
  const t = useTexts(separationTexts);
  const song = useUpload('aiMixing.song');
  const [draft, setChoices] = useDraft('aiMixing', DEFAULTS);
  const choices = isBackingOnly ? { ...draft, outputFormat: 'stem-2' } : draft;
  const title = t(isBackingOnly ? 'mrTitle' : 'aiTitle');
  const [jobId, showJob] = useJobParam();
  // The cover page sends a song that the server already has.
  const [search, setSearch] = useSearchParams();
  const songId = search.get('song');
  const adopt = useEffectEvent(async (id: string) => {
    await apollo
      .query({ query: STORED_AUDIO, variables: { id } })
      .then(({ data }) => song.reset(data!.audio), reportError);
    setSearch({}, { replace: true });
  });
  useEffect(() => void (songId && adopt(songId)), [songId]);
  const stemFormat = stemFormatOf(choices.outputFormat);
  const rateHz = choices.keepSampleRate ? song.audio?.sampleRate : STEM_RATE_HZ;
  const mixPrice = usePrice('AI_MIXING', [jobId ? undefined : song.audio?.id]);
  const stemsCost = useToolCost('STEM_SEPARATION');
  const price = stemFormat ? { cost: stemsCost } : mixPrice;
  const hasNoModel = useCatalog()?.separationModel === null;
  // A model may have arrived since the catalog did, and the price with it.
  useEffect(() => void apollo.query({ query: CATALOG, fetchPolicy: 'network-only' }).catch(() => {}), [song.audio?.id]);
  const [start, isStarting] = useAction(async (input: StartAiMixingInput) => {
    const variables = { input };
    showJob((await apollo.mutate({ mutation: START_AI_MIXING, variables })).data!.startAiMixing.id);
  });
  const choose = (change: Partial<typeof DEFAULTS>): void => setChoices({ ...draft, ...change });
  const startOver = (): void => {
    song.reset();
    setChoices(DEFAULTS);
    showJob(null);
  };

  if (jobId) {
    return (
      <Page title={title}>
        <JobView
          key={jobId}
          jobId={jobId}
          showsEarly
          stages={(job) => (stemFormatOf(job.outputFormat) ? STEM_STAGES : MIX_STAGES)}
          onBack={() => showJob(null)}
          onStartOver={startOver}
        >
          {(job) =>
            isActive(job) ? <Opening job={job} /> : <MixResult job={job} onStartOver={startOver} onRevised={showJob} />
          }
        </JobView>
      </Page>
    );
  }
  return (
    <Page title={title} description={t(isBackingOnly ? 'mrDescription' : 'aiDescription')}>
      <PaidToolNote price={price} />
      {hasNoModel && (
        <Alert.Root status="warning">
          <Alert.Indicator />
          <Alert.Description>{t('noModel')}</Alert.Description>
        </Alert.Root>
      )}
      <ToolColumns
        side={
          <Panel title={t('startStep')} flex="1">
            {isBackingOnly ? (
              <Text fontSize="sm" color="fg.muted" children={t('hint.stem-2')} />
            ) : (
              <SelectField
                label={t('outputFormat')}
                options={[...STEM_FORMATS, ...FORMAT_IDS].map((value): { value: string; label: string } => ({
                  value,
                  label: formatLabel(value),
                }))}
                hint={t(`hint.${stemFormat ?? 'mix'}`)}
                value={choices.outputFormat}
                onChange={(outputFormat) => choose({ outputFormat })}
              />
            )}
            {stemFormat ? (
              <>
                <Toggle
                  label={t('use24Bit')}
                  isOn={choices.stemBitDepth === 24}
                  onChange={(isOn) => choose({ stemBitDepth: isOn ? 24 : 16 })}
                />
                <Toggle
                  label={t('keepSampleRate')}
                  isOn={choices.keepSampleRate}
                  onChange={(keepSampleRate) => choose({ keepSampleRate })}
                />
                <Text fontSize="xs" color="fg.muted">
                  {t(rateHz ? 'willDeliver' : 'willDeliverOwnRate', {
                    khz: (rateHz ?? 0) / 1000,
                    bits: choices.stemBitDepth,
                  })}
                </Text>
              </>
            ) : (
              <GenreField value={choices.genre} onChange={(genre) => choose({ genre })} />
            )}
            <StartButton
              kind="AI_MIXING"
              isPaidOnly
              label={t(isBackingOnly ? 'startBacking' : stemFormat ? 'startSeparating' : 'startMixing')}
              price={price}
              missing={song.audio ? undefined : t(song.sending ? 'needUpload' : 'needSong')}
              isStarting={isStarting}
              onStart={() => start({ ...choices, audioId: song.audio!.id, revisesJobId: price.revisesJobId })}
            />
          </Panel>
        }
      >
        <Panel title={t('songStep')}>
          <UploadSlot label={t('song')} upload={song} />
        </Panel>
        {song.audio && stemFormat && <PassagePanel audioId={song.audio.id} outputFormat={stemFormat} />}
        <TipsPanel title={t('tips')} tips={[t('tipTime'), t('tipReuse'), ...(isBackingOnly ? [] : [t('tipStems')])]} />
      </ToolColumns>
    </Page>
  );
}
