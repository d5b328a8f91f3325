import { SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { MASTERING_CONTROLS } from '../../../audio/core/mastering/settings';
import { Segments, SelectField } from '../../controls/fields/choices';
import { SliderRow } from '../../controls/fields/slider-row';
import { Tick } from '../../controls/fields/toggles';
import { Panel } from '../../controls/page';
import { formatPercent } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { GenreSelect, type LoudnessChoice, LoudnessField } from '../mastering/goal-fields';
import { UploadSlot } from '../upload/upload-slot';
import type { Upload } from '../upload/use-upload';
import { type AlbumEditor, readySongsOf } from './draft';
import { texts } from './texts';
import type { Preview } from './use-preview';

interface SoundPanelProps {
  editor: AlbumEditor;
  preview: Preview;
  reference: Upload;
}

export function SoundPanel({ editor: { draft, change }, preview, reference }: SoundPanelProps): ReactNode {
  const t = useTexts(texts);
  const { tone } = draft;
  const tones = (['set', 'song', 'reference'] as const).map((value) => ({ value, label: t(`tone.${value}`) }));
  const songs = readySongsOf(draft).map(({ key, fileName }, at) => ({
    value: key,
    label: `${at + 1}. ${preview.songOf(key)?.tags.title ?? fileName}`,
  }));
  return (
    <Panel
      title={t('soundStep')}
      actions={<Segments label={t('tone')} options={tones} value={tone} onChange={(tone) => change({ tone })} />}
    >
      <Text fontSize="sm" color="fg.muted" mt="-1">
        {t(`toneHint.${tone}`)}
      </Text>
      {tone === 'reference' ? (
        <UploadSlot label={t('reference')} upload={reference} />
      ) : (
        <SimpleGrid columns={{ base: 1, sm: tone === 'song' ? 2 : 1 }} gap="4">
          <GenreSelect value={draft.genre} onChange={(genre) => change({ genre })} />
          {tone === 'song' && songs.length > 0 && (
            <SelectField
              label={t('toneSong')}
              options={songs}
              value={draft.toneSongKey ?? songs[0].value}
              onChange={(toneSongKey) => change({ toneSongKey })}
            />
          )}
        </SimpleGrid>
      )}
      <LoudnessField value={draft.targetLufs as LoudnessChoice} onChange={(targetLufs) => change({ targetLufs })} />
      <SliderRow
        label={t('strength')}
        range={MASTERING_CONTROLS.strength}
        value={draft.strength}
        format={formatPercent}
        onChange={(strength) => change({ strength })}
      />
      {draft.revised && tone === 'set' && (
        <Tick
          label={t('renewTone')}
          isOn={draft.isToneRenewed}
          onChange={(isToneRenewed) => change({ isToneRenewed })}
        />
      )}
    </Panel>
  );
}
