import { Checkbox, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { OutputFormat } from '../../../audio/core/formats';
import { RENDER_FORMATS } from '../../../audio/core/mixer/render-formats';
import { SelectField } from '../../controls/choices';
import type { RenderFormat, RenderQuality } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

export interface RenderOptions {
  format: RenderFormat;
  quality: RenderQuality;
  normalize: boolean;
  stems: boolean;
  isQueued: boolean;
  sendTo: 'mixing' | 'mastering' | null;
}

export const RENDER_DEFAULTS: RenderOptions = {
  format: 'WAV',
  quality: 'HIGH',
  normalize: true,
  stems: false,
  isQueued: true,
  sendTo: null,
};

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
  const formats = (['WAV', 'MP3'] as const).map((value) => ({ value, label: value }));
  const qualities = (['HIGH', 'MEDIUM', 'LOW'] as const).map((value) => ({ value, label: t(`render.${value}`) }));
  const tick = (
    label: string,
    isOn: boolean,
    change: (isOn: boolean) => Partial<RenderOptions>,
    isDisabled = false,
  ): ReactNode => (
    <Checkbox.Root
      key={label}
      checked={isOn}
      disabled={isDisabled}
      onCheckedChange={({ checked }) => set(change(checked === true))}
    >
      <Checkbox.HiddenInput />
      <Checkbox.Control />
      <Checkbox.Label fontWeight="normal">{label}</Checkbox.Label>
    </Checkbox.Root>
  );
  return (
    <Stack gap="3">
      <SimpleGrid columns={2} gap="3" mb="2">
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
      {tick(t('render.normalize'), normalize, (isOn) => ({ normalize: isOn }))}
      {tick(t('render.queue'), isQueued, (isOn) => ({ isQueued: isOn }))}
      {tick(t('render.stems'), stems, (isOn) => ({ stems: isOn, sendTo: null }))}
      <Text mt="3" fontWeight="medium">
        {t('render.after')}
      </Text>
      {(['mixing', 'mastering'] as const).map((tool) =>
        tick(t(`render.${tool}`), sendTo === tool, (isOn) => ({ sendTo: isOn ? tool : null }), stems),
      )}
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
