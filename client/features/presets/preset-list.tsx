import { Badge, Button, HStack, Input, InputGroup, type InputGroupProps, Stack, Text } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { useTexts } from '../../i18n/texts';
import { texts as effectTexts } from '../effects/texts';
import { DeletePresetButton } from './delete-preset-button';
import { texts } from './texts';
import { countUse, type ListedPreset, type PresetSource, usePresets } from './use-presets';

const MAX_TAGS = 3;

interface PresetSearchProps extends Omit<InputGroupProps, 'children' | 'onChange'> {
  value: string;
  onChange: (search: string) => void;
}

export function PresetSearch({ value, onChange, ...style }: PresetSearchProps): ReactNode {
  const t = useTexts(texts);
  return (
    <InputGroup startElement={<Search size={15} />} {...style}>
      <Input
        type="search"
        size="sm"
        maxLength={100}
        aria-label={t('search')}
        placeholder={t('search')}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </InputGroup>
  );
}

interface PresetListProps {
  source: PresetSource;
  onLoad: (preset: ListedPreset) => void;
}

export function PresetList({ source, onLoad }: PresetListProps): ReactNode {
  const t = useTexts(texts);
  const { items, error, retry, loadMore } = usePresets(source);
  const [showMore, isLoadingMore] = useAction(async () => loadMore?.());

  if (error || !items?.length) {
    const emptyKey = source.search.trim() ? 'noneFound' : 'none';
    return (
      <Stack role="status" py="8" align="center" textAlign="center" fontSize="sm" color="fg.muted">
        {t(error ? 'listFailed' : items ? emptyKey : 'loading')}
        {Boolean(error) && (
          // A second failure comes back as `error`.
          <Button size="xs" variant="outline" colorPalette="gray" onClick={() => retry().catch(() => {})}>
            {t('retry')}
          </Button>
        )}
      </Stack>
    );
  }
  return (
    <Stack gap="0.5" mx="-2" maxHeight="96" overflowY="auto">
      {items.map((preset) => (
        <HStack key={preset.id} gap="0">
          <Button
            flex="1"
            minWidth="0"
            variant="ghost"
            colorPalette="gray"
            height="auto"
            p="2"
            flexDirection="column"
            alignItems="stretch"
            gap="0"
            textAlign="start"
            focusVisibleRing="inside"
            onClick={() => {
              onLoad(preset);
              countUse(preset.id);
            }}
          >
            <Text as="span" truncate title={preset.name}>
              {preset.name}
            </Text>
            <Text as="span" truncate fontSize="xs" fontWeight="normal" color="fg.muted">
              {[
                t('by', { creator: preset.creator ?? t('factory') }),
                ...preset.fxChain.map(({ type }) => effectTexts.t(`type.${type}`)),
              ].join(' · ')}
            </Text>
            <HStack as="span" gap="1" mt="1" wrap="wrap" _empty={{ display: 'none' }}>
              {preset.tags.slice(0, MAX_TAGS).map((tag) => (
                <Badge key={tag}>{tag}</Badge>
              ))}
            </HStack>
          </Button>
          {source.category === 'mine' && <DeletePresetButton preset={preset} />}
        </HStack>
      ))}
      {loadMore && (
        <Button size="xs" variant="ghost" loading={isLoadingMore} onClick={() => showMore()}>
          {t('more')}
        </Button>
      )}
    </Stack>
  );
}
