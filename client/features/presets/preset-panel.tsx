import { Button, Flex } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../../controls/choices';
import { Panel } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { PresetList } from './preset-list';
import { texts } from './texts';
import { type ListedPreset, PRESET_CATEGORIES, PRESET_SORTS, type PresetSource } from './use-presets';

interface PresetPanelProps {
  search: string;
  onLoad: (preset: ListedPreset) => void;
}

/** The mix editor's side panel. */
export function PresetPanel({ search, onLoad }: PresetPanelProps): ReactNode {
  const t = useTexts(texts);
  const [category, setCategory] = useState<PresetSource['category']>('mine');
  const [sort, setSort] = useState<NonNullable<PresetSource['sort']>>('recent');
  const sorts = PRESET_SORTS.map((value) => ({ value, label: t(`sort.${value}`) }));
  return (
    <Panel title={t('presets')} p="4" gap="3">
      <Flex role="group" aria-label={t('category')} gap="1" wrap="wrap">
        {PRESET_CATEGORIES.map((option) => (
          <Button
            key={option}
            size="2xs"
            px="2.5"
            borderRadius="full"
            fontWeight="medium"
            aria-pressed={option === category}
            {...(option !== category && { variant: 'subtle', colorPalette: 'gray' })}
            onClick={() => setCategory(option)}
          >
            {t(`source.${option}`)}
          </Button>
        ))}
      </Flex>
      {category !== 'mine' && <SelectField label={t('sort')} options={sorts} value={sort} onChange={setSort} />}
      <PresetList source={{ category, search, sort }} onLoad={onLoad} />
    </Panel>
  );
}
