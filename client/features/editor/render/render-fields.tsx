import { SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { OutputFormat } from '../../../../audio/core/formats';
import type { Arrangement, Track } from '../../../../audio/core/mixer/arrangement';
import { audibleIds } from '../../../../audio/core/mixer/routing';
import { RENDER_FORMATS } from '../../../../audio/core/mixer/render-formats';
import { SelectField } from '../../../controls/fields/choices';
import { Tick } from '../../../controls/fields/toggles';
import type { RenderFormat, RenderQuality } from '../../../generated/graphql';
import { useTexts } from '../../../i18n/texts';
import { useDocument } from '../state/session';
import { texts } from '../texts';

export interface RenderOptions {
  format: RenderFormat;
  quality: RenderQuality;
  normalize: boolean;
  stems: boolean;
  /** The user's own ticks, by track. The other tracks are ticked if they are audible. */
  stemChoices: Record<string, boolean>;
  isQueued: boolean;
  sendTo: 'mixing' | 'mastering' | null;
}

export const RENDER_DEFAULTS: RenderOptions = {
  format: 'WAV',
  quality: 'HIGH',
  normalize: true,
  stems: false,
  stemChoices: {},
  isQueued: true,
  sendTo: null,
};

/** Normalising would move a master whose peaks lie under −1 dBTP off its loudness. */
export const isMastered = ({ master }: Arrangement): boolean =>
  master.fxChain.some(({ id, enabled }) => enabled && id === 'master-loudness');

/** A group is left out at first, since its tracks are in. A return is in, since theirs are dry. */
export function chosenStemIds(arrangement: Arrangement, { stemChoices }: RenderOptions): string[] {
  const audible = audibleIds(arrangement);
  const isWanted = ({ id, kind, clips }: Track): boolean => audible.has(id) && (kind === 'return' || clips.length > 0);
  return arrangement.tracks.filter((track) => stemChoices[track.id] ?? isWanted(track)).map(({ id }) => id);
}

function StemChoices({
  options,
  onChange,
}: {
  options: RenderOptions;
  onChange: (next: RenderOptions) => void;
}): ReactNode {
  const t = useTexts(texts);
  const document = useDocument((whole) => whole);
  const [chosenIds, audible] = [chosenStemIds(document, options), audibleIds(document)];
  const noteOf = ({ id, kind }: Track): string[] => [
    ...(kind === 'audio' ? [] : [t(`kind.${kind}`)]),
    ...(audible.has(id) ? [] : [t('render.silent')]),
  ];
  return (
    <Stack
      role="group"
      aria-label={t('render.stemTracks')}
      ms="6"
      p="3"
      maxHeight="44"
      overflowY="auto"
      borderWidth="1px"
      borderRadius="l2"
    >
      {document.tracks
        .filter(({ kind, clips }) => kind !== 'audio' || clips.length > 0)
        .map((track) => (
          <Tick
            key={track.id}
            label={[track.name, ...noteOf(track)].join(' · ')}
            isOn={chosenIds.includes(track.id)}
            onChange={(isOn) => onChange({ ...options, stemChoices: { ...options.stemChoices, [track.id]: isOn } })}
          />
        ))}
    </Stack>
  );
}

export function RenderFields({
  options,
  onChange,
}: {
  options: RenderOptions;
  onChange: (next: RenderOptions) => void;
}): ReactNode {
  const t = useTexts(texts);
  const set = (change: Partial<RenderOptions>): void => onChange({ ...options, ...change });
  const { format, quality, normalize, stems, isQueued, sendTo } = options;
  const hasMastering = useDocument(isMastered);
  const formats = (['WAV', 'MP3'] as const).map((value) => ({ value, label: value }));
  const qualities = (['HIGH', 'MEDIUM', 'LOW'] as const).map((value) => ({ value, label: t(`render.${value}`) }));

  return (
    <Stack gap="3">
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="3" mb="2">
        <SelectField
          label={t('render.format')}
          options={formats}
          value={format}
          onChange={(value) => set({ format: value })}
        />
        <SelectField
          label={t('render.quality')}
          options={qualities}
          value={quality}
          hint={describeFormat(options)}
          onChange={(value) => set({ quality: value })}
        />
      </SimpleGrid>
      <Tick
        label={t(hasMastering ? 'render.normalizeMastered' : 'render.normalize')}
        isOn={normalize}
        onChange={(isOn) => set({ normalize: isOn })}
      />
      <Tick label={t('render.queue')} isOn={isQueued} onChange={(isOn) => set({ isQueued: isOn })} />
      <Tick label={t('render.stems')} isOn={stems} onChange={(isOn) => set({ stems: isOn, sendTo: null })} />
      {stems && <StemChoices options={options} onChange={onChange} />}
      <Text mt="3" fontWeight="medium">
        {t('render.after')}
      </Text>
      {(['mixing', 'mastering'] as const).map((tool) => (
        <Tick
          key={tool}
          label={t(`render.${tool}`)}
          isOn={sendTo === tool}
          isDisabled={stems}
          onChange={(isOn) => set({ sendTo: isOn ? tool : null })}
        />
      ))}
    </Stack>
  );
}

function describeFormat({ format, quality }: RenderOptions): string {
  const output: OutputFormat =
    RENDER_FORMATS[format === 'WAV' ? 'wav' : 'mp3'][quality.toLowerCase() as Lowercase<RenderQuality>];
  return output.codec === 'mp3'
    ? `${output.bitrateKbps} kbps`
    : `${output.sampleRateHz / 1000} kHz · ${output.bitDepth}-bit`;
}
