import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useToolCost } from '../../api/catalog';
import { Segments } from '../../controls/fields/choices';
import { Panel } from '../../controls/page';
import { TipsPanel, ToolColumns } from '../../controls/tool-layout';
import { useTexts } from '../../i18n/texts';
import { CheckUp } from '../check-up/check-up';
import { FormatSelect } from '../jobs/formats';
import { StartButton } from '../jobs/start-button';
import { usePrice } from '../jobs/use-price';
import { GenreSelect, LoudnessField } from '../mastering/goal-fields';
import { ReferenceWarning } from '../mastering/master-notices';
import { UploadSlot } from '../upload/upload-slot';
import { DemoOffer } from './demo-offer';
import { InstrumentalField } from './instrumental-field';
import { texts } from './texts';
import type { Form } from './use-form';
import { useStartMastering } from './use-start-mastering';

export function MasteringForm({ form, onStarted }: { form: Form; onStarted: (jobId: string) => void }): ReactNode {
  const t = useTexts(texts);
  const cost = useToolCost('AI_MASTERING');
  const [start, isStarting] = useStartMastering(onStarted);
  const { song, instrumental, reference, goal, genre, targetLufs, outputFormat, choose } = form;
  const price = usePrice('AI_MASTERING', [song.audio?.id]);
  const isByReference = goal === 'reference';

  const missing = (): string | undefined => {
    if (!song.audio && !song.sending) return t('needSong');
    if (isByReference && !reference.audio && !reference.sending) return t('needReference');
    if (song.sending || instrumental.sending || (isByReference && reference.sending)) return t('needUpload');
  };
  const submit = (): void =>
    start({
      audioId: song.audio!.id,
      revisesJobId: price.revisesJobId,
      instrumentalId: instrumental.audio?.id,
      outputFormat,
      ...(isByReference ? { referenceId: reference.audio!.id } : { genre, targetLufs }),
    });
  const goals = [
    { value: 'reference', label: t('byReference') } as const,
    { value: 'genre', label: t('byGenre') } as const,
  ];

  const side = (
    <>
      <Panel title={t('startStep')}>
        <FormatSelect value={outputFormat} onChange={(outputFormat) => choose({ outputFormat })} />
        <StartButton
          kind="AI_MASTERING"
          label={t('start')}
          price={price}
          missing={missing()}
          isStarting={isStarting}
          onStart={submit}
        />
      </Panel>
      <TipsPanel title={t('tips')} tips={[t('tipHeadroom'), t('tipLossless'), t('tipReference')]} />
    </>
  );

  return (
    <ToolColumns side={side}>
      <Panel title={t('songStep')}>
        <UploadSlot label={t('song')} upload={song} />
        {song.audio && <CheckUp key={song.audio.id} audioId={song.audio.id} genre={isByReference ? null : genre} />}
        {(song.audio || song.sending) && <InstrumentalField upload={instrumental} />}
        {!song.audio && !song.sending && (
          <DemoOffer form={form} cost={cost} onMaster={(audioId, goal) => start({ audioId, outputFormat, ...goal })} />
        )}
      </Panel>
      <Panel
        title={t('goalStep')}
        flex="1"
        actions={<Segments label={t('goal')} options={goals} value={goal} onChange={(goal) => choose({ goal })} />}
      >
        {isByReference ? (
          <>
            <UploadSlot label={t('reference')} upload={reference} />
            <ReferenceWarning integratedLufs={reference.audio?.integratedLufs} />
          </>
        ) : (
          <Stack gap="4" minHeight="44">
            <GenreSelect value={genre} onChange={(genre) => choose({ genre })} />
            <LoudnessField value={targetLufs} onChange={(targetLufs) => choose({ targetLufs })} />
          </Stack>
        )}
      </Panel>
    </ToolColumns>
  );
}
