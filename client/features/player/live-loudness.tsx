import { Circle, Flex, HStack, IconButton, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { tenth } from '../../../audio/core/statistics';
import type { Player } from '../../audio/player';
import { formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { loudnessColor } from './loudness-color';
import { texts } from './texts';

/** Slow enough to read. */
const REFRESH_MS = 200;
const SILENT_LUFS = -70;

export function LiveLoudness({ player }: { player: Player }): ReactNode {
  const t = useTexts(texts);
  return (
    <SimpleGrid columns={2} gap="2">
      <Figure label={t('integrated')} name="integratedLufs" player={player}>
        <IconButton
          size="2xs"
          my="-1"
          me="-1.5"
          variant="ghost"
          colorPalette="gray"
          color="fg.muted"
          aria-label={t('restartLoudness')}
          onClick={() => player.restartLoudness()}
        >
          <RotateCcw />
        </IconButton>
      </Figure>
      <Figure label={t('shortTerm')} name="shortTermLufs" player={player} />
    </SimpleGrid>
  );
}

interface FigureProps {
  label: string;
  name: 'integratedLufs' | 'shortTermLufs';
  player: Player;
  children?: ReactNode;
}

function Figure({ label, name, player, children }: FigureProps): ReactNode {
  const [lufs, setLufs] = useState(-Infinity);
  useEffect(() => {
    const timer = setInterval(() => {
      const heardLufs = player.meters.loudness()?.[name] ?? -Infinity;
      // Rounded first, so that the colour is that of the figure shown.
      setLufs(heardLufs < SILENT_LUFS ? -Infinity : tenth(heardLufs));
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [player, name]);
  return (
    <Stack
      role="group"
      aria-label={label}
      colorPalette={loudnessColor(lufs)}
      gap="0"
      px="2.5"
      py="2"
      borderRadius="l2"
      bg="bg.muted"
      color="fg.muted"
      fontSize="xs"
    >
      <Flex justify="space-between" align="center">
        <HStack gap="1.5" whiteSpace="nowrap">
          <Circle size="2" bg={Number.isFinite(lufs) ? 'colorPalette.500' : 'plot.idle'} />
          {label}
        </HStack>
        {children}
      </Flex>
      <Text whiteSpace="nowrap" fontSize="2xs">
        <Text as="span" fontSize="xl" fontWeight="bold" color="colorPalette.fg">
          {Number.isFinite(lufs) ? formatNumber(lufs) : '--'}
        </Text>{' '}
        LUFS
      </Text>
    </Stack>
  );
}
