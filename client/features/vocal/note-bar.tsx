import { Box, Button, Flex, HStack, IconButton, Text } from '@chakra-ui/react';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AimedNote } from '../../../audio/core/voice/corrections';
import { formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { FINGER_SIZED } from '../../shell/theme';
import { noteLabel } from './describe';
import { texts } from './texts';

interface NoteBarProps {
  chosen: AimedNote | undefined;
  referenceCents: number;
  /** Null leaves the note as it was sung, and undefined hands it back to the tuner. */
  onEdit: (note: AimedNote, pitch: number | null | undefined) => void;
}

/** Under the piano roll: the chosen note's buttons, or else the key to the curves. */
export function NoteBar({ chosen, referenceCents, onEdit }: NoteBarProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Flex
      gapX="4"
      gapY="2"
      align="center"
      justify="space-between"
      wrap="wrap"
      minHeight="8"
      fontSize="sm"
      color="fg.muted"
    >
      <Text>
        {chosen
          ? t('sungOff', {
              note: noteLabel(chosen.target),
              cents: formatSigned(100 * (chosen.pitch - chosen.target) - referenceCents, 0),
            })
          : t('rollHint')}
      </Text>
      {chosen ? (
        <HStack gap="1.5" colorPalette="gray" css={FINGER_SIZED}>
          <IconButton
            size="xs"
            variant="outline"
            aria-label={t('up')}
            onClick={() => onEdit(chosen, chosen.target + 1)}
          >
            <ChevronUp />
          </IconButton>
          <IconButton
            size="xs"
            variant="outline"
            aria-label={t('down')}
            onClick={() => onEdit(chosen, chosen.target - 1)}
          >
            <ChevronDown />
          </IconButton>
          <Button size="xs" variant="outline" disabled={chosen.state === 'left'} onClick={() => onEdit(chosen, null)}>
            {t('leave')}
          </Button>
          <Button
            size="xs"
            variant="outline"
            disabled={chosen.state === 'auto'}
            onClick={() => onEdit(chosen, undefined)}
          >
            {t('auto')}
          </Button>
        </HStack>
      ) : (
        <HStack gap="3" fontSize="xs">
          {(['sung', 'tuned'] as const).map((curve) => (
            <HStack key={curve} gap="1.5">
              <Box width="4" height="0.5" bg={curve === 'sung' ? 'plot.neutral' : 'accent.solid'} />
              {t(curve)}
            </HStack>
          ))}
        </HStack>
      )}
    </Flex>
  );
}
