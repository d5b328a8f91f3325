import { Stack } from '@chakra-ui/react';
import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_CHAIN_STEMS } from '../../../audio/core/automix/roles';
import { groupOf } from '../../../audio/core/automix/session/groups';
import type { FormatId } from '../../../audio/core/formats';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { useAction } from '../../api/use-action';
import { DropZone } from '../../controls/fields/drop-zone';
import { FileButton } from '../../controls/fields/file-button';
import { Page, Panel } from '../../controls/page';
import { TextField } from '../../controls/fields/text-field';
import { Toggle } from '../../controls/fields/toggles';
import { ToolColumns } from '../../controls/tool-layout';
import { graphql } from '../../generated';
import type { StartMixingChainInput } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { FormatSelect } from '../jobs/formats';
import { useJobParam } from '../jobs/job';
import { JobView } from '../jobs/job-view';
import { PaidToolNote, StartButton } from '../jobs/start-button';
import { usePrice } from '../jobs/use-price';
import { ReferenceWarning } from '../mastering/master-notices';
import { AUDIO_ACCEPT, UploadSlot } from '../upload/upload-slot';
import { useUpload } from '../upload/use-upload';
import { MixResult } from './mix-result';
import { PipelinePreview } from './pipeline-preview';
import { SESSION_DEFAULTS, SessionFields } from './session-fields';
import { StemRow } from './stem-row';
import { texts } from './texts';
import { useStems } from './use-stems';

const START_MIXING_CHAIN = graphql(`
  mutation StartMixingChain($input: StartMixingChainInput!) {
    startMixingChain(input: $input) {
      id
    }
  }
`);

const STAGES = ['analyzing', 'balancing', 'combining', 'mastering', 'saving'] as const;
const DEFAULTS = { ...SESSION_DEFAULTS, title: '', outputFormat: 'wav-44' as FormatId, hasInstrumental: false };

export default function ChainPage(): ReactNode {
  const t = useTexts(texts);
  const stems = useStems();
  const reference = useUpload('mixingChain.reference');
  const [choices, setChoices] = useDraft('mixingChain.choices', DEFAULTS);
  const [jobId, showJob] = useJobParam();
  const price = usePrice(
    'MIXING_CHAIN',
    jobId ? [] : stems.slots.map(({ audio }, _, all) => (all.every((slot) => slot.audio) ? audio?.id : undefined)),
  );
  const [start, isStarting] = useAction(async (input: StartMixingChainInput) => {
    const variables = { input };
    showJob((await apollo.mutate({ mutation: START_MIXING_CHAIN, variables })).data!.startMixingChain.id);
  });
  const choose = (change: Partial<typeof DEFAULTS>): void => setChoices({ ...choices, ...change });
  const startOver = (): void => {
    stems.remove();
    reference.reset();
    setChoices(DEFAULTS);
    showJob(null);
  };

  if (jobId) {
    return (
      <Page title={t('chainTitle')}>
        <JobView key={jobId} jobId={jobId} stages={STAGES} onBack={() => showJob(null)} onStartOver={startOver}>
          {(job) => <MixResult job={job} onStartOver={startOver} onRevised={showJob} />}
        </JobView>
      </Page>
    );
  }

  const { slots } = stems;
  const groups = slots.flatMap(({ name, role }) => (role ? groupOf({ name, role }) : []));
  const canLeaveVocalsOut = groups.includes('vocals') && groups.some((group) => group !== 'vocals');
  const hasInstrumental = choices.hasInstrumental && canLeaveVocalsOut;
  const missing = (): string | undefined => {
    if (!slots.length) return t('needStems');
    if (slots.some(({ error }) => error)) return t('needMending');
    if (reference.sending || stems.isUnpacking || slots.some(({ audio }) => !audio)) return t('needUpload');
    if (slots.every(({ audio }) => audio?.integratedLufs === null)) return t('needSound');
  };
  const submit = (): void =>
    start({
      ...choices,
      hasInstrumental,
      title: choices.title.trim() || t('resultTitle'),
      revisesJobId: price.revisesJobId,
      referenceId: reference.audio?.id,
      stems: slots.map(({ audio, role }) => ({ audioId: audio!.id, role })),
    });
  const side = (
    <>
      <Panel title={t('startStep')}>
        <TextField
          label={t('songTitle')}
          placeholder={t('resultTitle')}
          maxLength={200}
          autoComplete="off"
          value={choices.title}
          onChange={({ target }) => choose({ title: target.value })}
        />
        <SessionFields choices={choices} onChange={choose} hasReference={Boolean(reference.audio)} />
        <FormatSelect value={choices.outputFormat} onChange={(outputFormat) => choose({ outputFormat })} />
        <Toggle
          label={t('withInstrumental')}
          isOn={hasInstrumental}
          isDisabled={!canLeaveVocalsOut}
          onChange={(isOn) => choose({ hasInstrumental: isOn })}
        />
        <StartButton
          kind="MIXING_CHAIN"
          isPaidOnly
          label={t('startChain')}
          price={price}
          missing={missing()}
          isStarting={isStarting}
          onStart={submit}
        />
      </Panel>
      <PipelinePreview {...choices} hasReference={Boolean(reference.audio)} />
    </>
  );

  return (
    <Page title={t('chainTitle')} description={t('chainDescription')}>
      <PaidToolNote price={price} />
      <ToolColumns side={side}>
        <Panel
          title={t('stemsStep', { count: slots.length, max: MAX_CHAIN_STEMS })}
          flex="1"
          actions={
            <FileButton
              isFolder
              isMultiple
              accept=""
              size="sm"
              variant="outline"
              colorPalette="gray"
              hideBelow="md"
              loading={stems.isUnpacking}
              loadingText={t('unpacking')}
              onFiles={stems.add}
            >
              <FolderOpen />
              {t('chooseFolder')}
            </FileButton>
          }
        >
          {slots.length > 0 && (
            <Stack as="ul" gap="0">
              {slots.map((slot) => (
                <StemRow key={slot.key} slot={slot} stems={stems} />
              ))}
            </Stack>
          )}
          <DropZone
            isMultiple
            label={t('stems')}
            hint={t('stemsHint', { max: MAX_CHAIN_STEMS })}
            accept={`${AUDIO_ACCEPT},.zip`}
            onFiles={stems.add}
            onTransfer={stems.add}
          />
        </Panel>
        <Panel title={t('referenceStep')}>
          <UploadSlot label={t('reference')} upload={reference} />
          <ReferenceWarning integratedLufs={reference.audio?.integratedLufs} />
        </Panel>
      </ToolColumns>
    </Page>
  );
}
