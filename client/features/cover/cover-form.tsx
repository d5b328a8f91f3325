import { skipToken, useQuery } from '@apollo/client/react';
import { Button, SimpleGrid, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { apollo } from '../../api/apollo';
import { describeError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { Disclosure } from '../../controls/disclosure';
import { Panel } from '../../controls/page';
import { TipsPanel, ToolColumns } from '../../controls/tool-layout';
import { graphql } from '../../generated';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { FormatSelect } from '../jobs/formats';
import { PaidToolNote, StartButton } from '../jobs/start-button';
import { usePrice } from '../jobs/use-price';
import { UploadSlot } from '../upload/upload-slot';
import { useTransposedPlayer } from '../vocal/key-change';
import { BackingPanel } from './backing-panel';
import { COVER_DOUBTS, Doubts } from './doubts';
import { Recorder } from './recorder';
import { texts } from './texts';
import type { CoverForm } from './use-cover-form';
import { useSungTakes } from './use-sung-takes';

const START_COVER = graphql(`
  mutation StartCover($input: StartCoverInput!) {
    startCover(input: $input) {
      id
    }
  }
`);

const STEPS = ['align', 'clean', 'tune', 'mix'] as const;

function StartPanel({
  form,
  isRecording,
  onStarted,
}: {
  form: CoverForm;
  isRecording: boolean;
  onStarted: (jobId: string) => void;
}): ReactNode {
  const t = useTexts(texts);
  const { files, outputFormat } = form;
  const price = usePrice('COVER', [files?.backingId]);
  const check = useQuery(COVER_DOUBTS, files ? { variables: { files }, fetchPolicy: 'cache-first' } : skipToken);
  const doubts = files && check.data?.coverDoubts;
  const [start, isStarting] = useAction(async () => {
    const input = {
      files: files!,
      outputFormat,
      originalId: form.original.audio?.id,
      acceptsDoubts: doubts!.length > 0,
      revisesJobId: price.revisesJobId,
    };
    onStarted((await apollo.mutate({ mutation: START_COVER, variables: { input } })).data!.startCover.id);
  });
  const missing = (): string | undefined => {
    if (form.isSending) return t('needUpload');
    if (!files) return t('needBacking');
    if (!files.takes.length || isRecording) return t('needVocal');
    if (!doubts) return t(check.error ? 'checkFailed' : 'checking');
  };
  return (
    <Panel title={t('startStep')}>
      {doubts && <Doubts doubts={doubts} form={form} />}
      {files && check.error && (
        <Banner px="3" borderRadius="l2" text={describeError(check.error)}>
          <Button {...BANNER_BUTTON} onClick={() => check.refetch().catch(() => {})} children={t('retry')} />
        </Banner>
      )}
      <FormatSelect value={outputFormat} onChange={(format) => form.choose({ outputFormat: format })} />
      <StartButton
        kind="COVER"
        isPaidOnly
        label={t(doubts?.length && !missing() ? 'startAnyway' : 'start')}
        price={price}
        missing={missing()}
        isStarting={isStarting}
        onStart={() => start()}
      />
    </Panel>
  );
}

export function CoverFormView({ form, onStarted }: { form: CoverForm; onStarted: (jobId: string) => void }): ReactNode {
  const t = useTexts(texts);
  const { semitones, vocal, original, extras } = form;
  const { id: backingId, durationSeconds = 0 } = form.backing.audio ?? {};
  const player = useTransposedPlayer(form.backing.audio, semitones);
  const [isRecording, setRecording] = useState(false);
  const takes = useSungTakes(form);
  const { unsent } = takes;
  const extrasCount = [original, ...extras.map(({ upload }) => upload)].filter(({ audio }) => audio).length;
  const side = (
    <>
      <StartPanel form={form} isRecording={isRecording} onStarted={onStarted} />
      <TipsPanel isNumbered title={t('stepsTitle')} tips={STEPS.map((step) => t(`step.${step}`))} />
    </>
  );
  return (
    <>
      <PaidToolNote price={usePrice('COVER', [])} />
      <ToolColumns side={side}>
        <BackingPanel form={form} player={player} isLocked={isRecording} />
        <Panel title={t('vocalStep')}>
          {unsent && (
            <Banner
              borderRadius="l2"
              px="3"
              text={t('unsentTake', { time: formatDateTime(new Date(unsent.take.startedAtMs).toISOString()) })}
            >
              <Button {...BANNER_BUTTON} onClick={() => takes.send(unsent)} children={t('sendTake')} />
              <Button {...BANNER_BUTTON} onClick={() => takes.drop(unsent)} children={t('dropTake')} />
            </Banner>
          )}
          {backingId && player && (
            <Recorder
              key={backingId}
              player={player}
              backing={{ id: backingId, durationSeconds }}
              hasVocal={Boolean(vocal.audio)}
              isRecording={isRecording}
              onRecording={setRecording}
              onTake={takes.send}
            />
          )}
          <UploadSlot label={t('vocal')} upload={vocal} isVoice />
          {!vocal.audio && (
            <Text fontSize="sm" color="fg.muted">
              {t('vocalHint')} {!backingId && t('singNeedsBacking')}
            </Text>
          )}
        </Panel>
        <Panel py={{ base: '3', md: '4' }}>
          <Disclosure
            summary={
              <Text as="span" fontSize="md" fontWeight="semibold">
                {t('extrasStep')}
                {extrasCount > 0 && ` · ${extrasCount}`}
              </Text>
            }
          >
            <Text fontSize="sm" color="fg.muted">
              {t('originalHint')}
            </Text>
            <SimpleGrid columns={{ base: 1, md: 2 }} gap="3">
              <UploadSlot label={t('original')} upload={original} />
              {extras.map(({ label, upload }) => (
                <UploadSlot key={label} label={t(label)} upload={upload} isVoice />
              ))}
            </SimpleGrid>
          </Disclosure>
        </Panel>
      </ToolColumns>
    </>
  );
}
