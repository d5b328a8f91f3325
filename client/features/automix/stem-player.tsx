import { Badge, Button, Flex, Grid, HStack, IconButton, Slider, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { dbToGain } from '../../../audio/core/decibels';
import { usePlayer } from '../../audio/use-player';
import { Waveform } from '../../controls/graphics/waveform';
import { graphql } from '../../generated';
import type { SeparatedStemsFragment } from '../../generated/graphql';
import { formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { PlayControl } from '../player/play-control';
import { Playhead } from '../player/playhead';
import { separationTexts } from './separation-texts';
import { separatedLabel } from './stem-labels';

graphql(`
  fragment SeparatedStems on SeparationReport {
    method
    gainDb
    sampleRate
    startSeconds
    stems {
      stem
      isEstimated
      audio {
        ...AudioSummary
      }
    }
  }
`);

interface Channel {
  isMuted?: boolean;
  isSolo?: boolean;
  levelDb?: number;
}

const LEVEL_DB = { min: -24, max: 6, step: 1 };
const ROW_HEIGHT = '16';

interface ChannelControlsProps {
  name: string;
  isEstimated: boolean;
  channel: Channel;
  onChange: (change: Channel) => void;
  onDownload?: () => void;
}

function ChannelControls({ name, isEstimated, channel, onChange, onDownload }: ChannelControlsProps): ReactNode {
  const t = useTexts(separationTexts);
  const { levelDb = 0 } = channel;
  const switches = [
    { key: 'isMuted', letter: 'M', palette: 'orange' },
    { key: 'isSolo', letter: 'S', palette: 'accent' },
  ] as const;
  return (
    <Stack role="group" aria-label={name} height={ROW_HEIGHT} justify="center" gap="1">
      <HStack gap="1.5">
        <Text fontSize="sm" fontWeight="semibold" truncate title={name}>
          {name}
        </Text>
        {isEstimated && <Badge size="xs" colorPalette="orange" hideBelow="sm" children={t('estimated')} />}
        {onDownload && (
          <IconButton
            size="2xs"
            ms="auto"
            variant="ghost"
            colorPalette="gray"
            aria-label={t('downloadStem', { name })}
            onClick={onDownload}
          >
            <Download />
          </IconButton>
        )}
      </HStack>
      <HStack gap="1.5">
        {switches.map(({ key, letter, palette }) => (
          <Button
            key={key}
            size="2xs"
            px="0"
            variant={channel[key] ? 'solid' : 'outline'}
            colorPalette={channel[key] ? palette : 'gray'}
            aria-label={t(key, { name })}
            aria-pressed={Boolean(channel[key])}
            onClick={() => onChange({ [key]: !channel[key] })}
          >
            {letter}
          </Button>
        ))}
        <Slider.Root
          size="sm"
          flex="1"
          ms="1"
          {...LEVEL_DB}
          value={[levelDb]}
          aria-label={[t('levelOf', { name })]}
          getAriaValueText={({ value }) => `${formatSigned(value, 0)} dB`}
          onValueChange={({ value }) => onChange({ levelDb: value[0] })}
          onDoubleClick={() => onChange({ levelDb: 0 })}
        >
          <Slider.Control>
            <Slider.Track>
              <Slider.Range />
            </Slider.Track>
            <Slider.Thumb index={0} />
          </Slider.Control>
        </Slider.Root>
        <Text width="11" fontSize="xs" color="fg.muted" textAlign="end" whiteSpace="nowrap" hideBelow="sm">
          {formatSigned(levelDb, 0)} dB
        </Text>
      </HStack>
    </Stack>
  );
}

interface StemPlayerProps {
  report: SeparatedStemsFragment;
  isLooping?: boolean;
  onDownload?: (stem: string) => void;
  /** Beside the play button. */
  children?: ReactNode;
}

/** Plays all the stems on one playhead, each with mute, solo and a level. */
export function StemPlayer({ report, isLooping, onDownload, children }: StemPlayerProps): ReactNode {
  const [channels, setChannels] = useState<Record<string, Channel | undefined>>({});
  const stems = report.stems.flatMap(({ audio, ...stem }) => (audio ? { ...stem, audio } : []));
  const hasSolo = stems.some(({ stem }) => channels[stem]?.isSolo);
  const gainOf = (stem: string): number => {
    const { isMuted, isSolo, levelDb = 0 } = channels[stem] ?? {};
    return (hasSolo ? isSolo : !isMuted) ? dbToGain(levelDb) : 0;
  };
  const player = usePlayer(
    stems.map(({ stem, audio }) => ({ ...audio, gain: gainOf(stem) })),
    { isLooping },
  );
  const durationSeconds = stems[0]?.audio.durationSeconds ?? 0;
  return (
    <Stack gap="3">
      <Flex align="center" justify="space-between" gap="3" wrap="wrap">
        <PlayControl player={player} durationSeconds={durationSeconds} />
        {children && <Flex gap="2" wrap="wrap" children={children} />}
      </Flex>
      <Grid templateColumns={{ base: '9.5rem minmax(0, 1fr)', sm: '15rem minmax(0, 1fr)' }} columnGap="4">
        <div>
          {stems.map(({ stem, isEstimated }) => (
            <ChannelControls
              key={stem}
              name={separatedLabel(stem, stems.length)}
              isEstimated={isEstimated}
              channel={channels[stem] ?? {}}
              onChange={(change) => setChannels({ ...channels, [stem]: { ...channels[stem], ...change } })}
              onDownload={onDownload && (() => onDownload(stem))}
            />
          ))}
        </div>
        <Playhead player={player} durationSeconds={durationSeconds}>
          {stems.map(({ stem, audio }) => (
            <Grid key={stem} height={ROW_HEIGHT} alignContent="center" templateColumns="minmax(0, 1fr)">
              <Waveform peaks={audio.waveform} heightPx={56} color={gainOf(stem) ? 'accent.solid' : 'plot.idle'} />
            </Grid>
          ))}
        </Playhead>
      </Grid>
    </Stack>
  );
}
