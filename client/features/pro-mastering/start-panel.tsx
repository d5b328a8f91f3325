import type { ReactNode } from 'react';
import { LOUDNESS_CHOICES_LUFS } from '../../../audio/core/mastering/settings';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { SelectField } from '../../controls/fields/choices';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { FormatSelect } from '../jobs/formats';
import { StartButton } from '../jobs/start-button';
import { usePrice } from '../jobs/use-price';
import { texts as masteringTexts } from '../mastering/texts';
import { formatTarget } from './setting-formats';
import { texts } from './texts';
import type { Form } from './use-form';

const START = graphql(`
  mutation StartProMastering($input: StartProMasteringInput!) {
    startProMastering(input: $input) {
      id
    }
  }
`);

export function StartPanel({ form, onStarted }: { form: Form; onStarted: (jobId: string) => void }): ReactNode {
  const t = useTexts(texts);
  const { song, genre, settings, outputFormat, choose } = form;
  const price = usePrice('PRO_MASTERING', [song.audio?.id]);
  const { revisesJobId } = price;
  const [start, isStarting] = useAction(async () => {
    const input = { audioId: song.audio!.id, genre, settings, outputFormat, revisesJobId };
    onStarted((await apollo.mutate({ mutation: START, variables: { input } })).data!.startProMastering.id);
  });

  const targets = [...LOUDNESS_CHOICES_LUFS, null].map((lufs) => ({ value: String(lufs), label: formatTarget(lufs) }));
  const hintKey = `loudness.${settings.targetLufs}`;
  return (
    <Panel title={t('output')} flex="1">
      <SelectField
        label={t('loudness')}
        hint={masteringTexts.has(hintKey) ? masteringTexts.t(hintKey) : t('unchangedHint')}
        options={targets}
        value={String(settings.targetLufs)}
        onChange={(value) => choose({ settings: { ...settings, targetLufs: value === 'null' ? null : Number(value) } })}
      />
      <FormatSelect value={outputFormat} onChange={(outputFormat) => choose({ outputFormat })} />
      <StartButton
        kind="PRO_MASTERING"
        isPaidOnly
        label={t(revisesJobId ? 'startRevision' : 'start')}
        price={price}
        missing={song.audio ? undefined : t('needSong')}
        isStarting={isStarting}
        onStart={() => start()}
      />
    </Panel>
  );
}
