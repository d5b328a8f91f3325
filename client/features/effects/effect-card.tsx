import { Badge, Box, Button, Flex, HStack, IconButton, Stack, Text } from '@chakra-ui/react';
import type { DraggableProvidedDragHandleProps } from '@hello-pangea/dnd';
import { ChevronDown, ChevronUp, GripVertical, Trash2 } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { type ChainItem, EFFECTS } from '../../../audio/core/effects/parameters';
import type { LiveChain } from '../../audio/live';
import { Toggle } from '../../controls/fields/toggles';
import type { Gesture } from '../../controls/graphics/use-drag';
import { useTexts } from '../../i18n/texts';
import { FACES } from './faces';
import { EqEditor } from './eq-editor';
import { MultibandEditor } from './multiband-editor';
import { ParameterControls } from './parameter-controls';
import { ReductionMeter } from './reduction-meter';
import { texts } from './texts';

/** What a page adds under each effect's controls. */
export const EffectFooter = createContext<(item: ChainItem) => ReactNode>(() => null);

interface EffectProps {
  item: ChainItem;
  onChange: (item: ChainItem, gesture: Gesture) => void;
  live?: LiveChain;
}

interface EffectCardProps extends EffectProps {
  handle: DraggableProvidedDragHandleProps | null;
  isLifted: boolean;
  onRemove: () => void;
}

export function EffectCard({ handle, isLifted, onRemove, ...effect }: EffectCardProps): ReactNode {
  const t = useTexts(texts);
  const { item, onChange } = effect;
  const [isOpen, setOpen] = useState(true);
  const name = t(`type.${item.type}`);
  const Icon = FACES[item.type].icon;
  const quiet = { variant: 'ghost', colorPalette: 'gray', size: 'xs', color: 'fg.muted' } as const;
  return (
    <Box
      role="group"
      aria-label={name}
      layerStyle="panel"
      colorPalette={item.enabled ? 'accent' : 'gray'}
      borderColor={isLifted ? 'accent.solid' : undefined}
      shadow={isLifted ? 'lg' : undefined}
    >
      <HStack gap="1" pe="2" borderBottomWidth={isOpen ? '1px' : '0'}>
        <HStack
          {...handle}
          aria-label={t('move', { name })}
          flex="1"
          height="11"
          ps="2"
          borderRadius="l3"
          focusVisibleRing="inside"
        >
          <Box as={GripVertical} boxSize="4" color="fg.subtle" />
          <Box as={Icon} boxSize="4" color={item.enabled ? 'accent.fg' : 'fg.subtle'} />
          <Text fontSize="sm" fontWeight="semibold" whiteSpace="nowrap" color={item.enabled ? 'fg' : 'fg.muted'}>
            {name}
          </Text>
          {!item.enabled && <Badge hideBelow="sm">{t('bypassed')}</Badge>}
        </HStack>
        <Toggle
          isLabelHidden
          label={t('enable', { name })}
          isOn={item.enabled}
          onChange={(enabled) => onChange({ ...item, enabled }, { isGesture: false })}
        />
        <IconButton {...quiet} ms="1" aria-label={t('remove', { name })} onClick={onRemove}>
          <Trash2 />
        </IconButton>
        <IconButton
          {...quiet}
          aria-label={t('fold', { name })}
          aria-expanded={isOpen}
          _expanded={{ bg: 'transparent' }}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? <ChevronUp /> : <ChevronDown />}
        </IconButton>
      </HStack>
      {isOpen && (
        <Flex
          px={{ base: '3', md: '4' }}
          pt="3"
          pb="2"
          gapX={{ base: '0', sm: '2' }}
          gapY="2"
          wrap="wrap"
          css={item.enabled ? undefined : { '--chakra-colors-color-palette-solid': '{colors.plot.neutral}' }}
        >
          <ErrorBoundary
            fallbackRender={({ resetErrorBoundary }) => <Crashed name={name} onRetry={resetErrorBoundary} />}
          >
            <EffectControls {...effect} />
          </ErrorBoundary>
        </Flex>
      )}
    </Box>
  );
}

function EffectControls({ item, onChange, live }: EffectProps): ReactNode {
  const setSettings = (settings: object, gesture: Gesture): void =>
    onChange({ ...item, settings } as ChainItem, gesture);
  return (
    <>
      {item.type === 'EQ' || item.type === 'DynamicEQ' ? (
        <EqEditor type={item.type} settings={item.settings} onChange={setSettings} readSpectrum={live?.spectrumDb} />
      ) : (
        <ParameterControls table={EFFECTS[item.type].parameters} values={item.settings} onChange={setSettings} />
      )}
      {live?.reductionDb && EFFECTS[item.type].reduction && (
        <ReductionMeter flex="1 1 8.5rem" alignSelf="center" ps="2" read={() => live.reductionDb?.(item.id)} />
      )}
      {item.type === 'MultibandCompressor' && <MultibandEditor settings={item.settings} onChange={setSettings} />}
      {use(EffectFooter)(item)}
    </>
  );
}

function Crashed({ name, onRetry }: { name: string; onRetry: () => void }): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack role="alert" gap="1" pb="2" align="start" fontSize="sm">
      <Text fontWeight="semibold" color="fg.error">
        {t('crashed', { name })}
      </Text>
      <Text color="fg.muted">{t('crashedHint')}</Text>
      <Button size="xs" mt="1" variant="outline" colorPalette="gray" onClick={onRetry}>
        {t('retry')}
      </Button>
    </Stack>
  );
}
