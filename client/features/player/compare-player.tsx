import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { matchedGains } from '../../audio/matched-gains';
import { type Playable, usePlayer } from '../../audio/use-player';
import { Segments } from '../../controls/fields/choices';
import { Toggle } from '../../controls/fields/toggles';
import { Waveform } from '../../controls/graphics/waveform';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { PlayControl } from './play-control';
import { Playhead } from './playhead';
import { texts } from './texts';

export interface Version {
  label: string;
  audio: Playable & Pick<AudioSummaryFragment, 'waveform'> & { integratedLufs?: number | null };
}

interface ComparePlayerProps {
  versions: Version[];
  /** Only where the page is in view: a tab that was left must not start to sound. */
  autoPlay?: boolean;
  /** The versions play at their own levels, and no matching is offered. */
  isPlain?: boolean;
  /** Levels are matched only from the first switch, where that would make the first hearing very quiet. */
  matchesLate?: boolean;
}

/** Plays versions of one song on one playhead, the last of them first. With one version it is a plain player. */
export function ComparePlayer({ versions, autoPlay, isPlain, matchesLate }: ComparePlayerProps): ReactNode {
  const t = useTexts(texts);
  const [heard, setHeard] = useState(versions.length - 1);
  const audios = versions.map(({ audio }) => audio);
  const [chosenMatching, setMatched] = useState(isPlain ? false : undefined);
  const [hasSwitched, setSwitched] = useState(false);
  const isMatched = chosenMatching ?? (hasSwitched || !matchesLate);
  const heardGain = isMatched ? matchedGains(audios.map(({ integratedLufs }) => integratedLufs))[heard] : 1;
  const player = usePlayer(audios.map((audio, index) => ({ ...audio, gain: index === heard ? heardGain : 0 })));
  useEffect(() => void (autoPlay && !document.hidden && player.play()), [player, autoPlay]);
  const durationSeconds = Math.max(...audios.map((audio) => audio.durationSeconds));
  const canCompare = versions.length > 1;

  return (
    <Stack gap="4">
      <Flex align="center" gapX="5" gapY="3" wrap="wrap">
        <PlayControl player={player} durationSeconds={durationSeconds} flex="1" />
        {canCompare && (
          <>
            {!isPlain && <Toggle label={t('matchLoudness')} isOn={isMatched} onChange={setMatched} />}
            <Box width={{ base: 'full', sm: '52' }}>
              <Segments
                isWide
                label={t('version')}
                options={versions.map(({ label }, value) => ({ value, label }))}
                value={heard}
                onChange={(index) => {
                  setHeard(index);
                  setSwitched(true);
                }}
              />
            </Box>
          </>
        )}
      </Flex>
      <Playhead player={player} durationSeconds={durationSeconds}>
        <Stack gap="2">
          {versions.map(({ label, audio }, index) => (
            <Box key={index}>
              <Text
                position="relative"
                zIndex="1"
                width="fit-content"
                bg="bg.panel"
                fontSize="xs"
                fontWeight="semibold"
                mb="1"
                color={index === heard ? 'accent.fg' : 'fg.subtle'}
              >
                {label}
              </Text>
              <Waveform peaks={audio.waveform} heightPx={72} color={index === heard ? 'accent.solid' : 'plot.idle'} />
            </Box>
          ))}
        </Stack>
      </Playhead>
      {canCompare && !isPlain && (
        <Text fontSize="xs" color="fg.subtle">
          {t(isMatched ? 'matchedHint' : 'unmatchedHint')}
        </Text>
      )}
    </Stack>
  );
}
