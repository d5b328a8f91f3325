import { Box, HStack, IconButton, Spinner, type StackProps, Text } from '@chakra-ui/react';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Controllable } from '../../audio/player';
import { usePlayerState } from '../../audio/use-player';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

interface PlayControlProps extends StackProps {
  player: Controllable;
  durationSeconds: number;
}

/** The play button and the clock. */
export function PlayControl({ player, durationSeconds, ...style }: PlayControlProps): ReactNode {
  const t = useTexts(texts);
  const { isPlaying, isWaiting, isLossless, positionSeconds } = usePlayerState(player);
  const Icon = isPlaying ? Pause : Play;
  const quality = isLossless ? 'lossless' : 'compact';
  return (
    <HStack gap="3" {...style}>
      <IconButton
        size="lg"
        borderRadius="full"
        aria-label={t(isPlaying ? 'pause' : 'play')}
        onClick={() => (isPlaying ? player.pause() : player.play())}
      >
        {isWaiting ? <Spinner size="sm" /> : <Icon fill="currentColor" />}
      </IconButton>
      <Box whiteSpace="nowrap" minWidth="20">
        <Text fontSize="sm" color="fg.muted">
          <Text as="span" color="fg" fontWeight="semibold">
            {formatDuration(positionSeconds)}
          </Text>
          {` / ${formatDuration(durationSeconds)}`}
        </Text>
        {isPlaying && (
          <Text fontSize="2xs" color={isLossless ? 'accent.fg' : 'fg.subtle'} title={t(`stream.${quality}Hint`)}>
            {t(`stream.${quality}`)}
          </Text>
        )}
      </Box>
    </HStack>
  );
}
