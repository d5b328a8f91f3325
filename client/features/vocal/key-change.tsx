// Hearing and choosing another key, for a backing track or a clip.
import { HStack, IconButton, Stack, Text } from '@chakra-ui/react';
import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { createChainItem } from '../../../audio/core/effects/parameters';
import { MOST_SEMITONES } from '../../../audio/core/effects/pitch-shift/definition';
import { createArrangement, trackOfAudio } from '../../../audio/core/mixer/arrangement';
import { transposeKey } from '../../../audio/core/music/key';
import { apollo } from '../../api/apollo';
import { graphql } from '../../generated';
import type { StartTransposeInput } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { type ArrangementPlayer, useArrangementPlayer, type Voiced } from './arrangement-player';
import { keyLabel, shiftLabel } from './describe';
import { useSongKey } from './music-facts';
import { texts } from './texts';

const START_TRANSPOSE = graphql(`
  mutation StartTranspose($input: StartTransposeInput!) {
    startTranspose(input: $input) {
      id
    }
  }
`);

/** Answers the job's id. */
export const startTranspose = async (input: StartTransposeInput): Promise<string> =>
  (await apollo.mutate({ mutation: START_TRANSPOSE, variables: { input } })).data!.startTranspose.id;

/** The key changes as it plays, through the effect that the job uses. */
export function useTransposedPlayer(
  audio: Voiced | null | undefined,
  semitones: number,
): ArrangementPlayer | undefined {
  const { id, durationSeconds = 0 } = audio ?? {};
  return useArrangementPlayer(
    useMemo(() => {
      const fxChain = [createChainItem('PitchShift', 'key', { semitones })];
      const tracks = id ? [trackOfAudio(id, { id: 'backing', fxChain })] : [];
      return { arrangement: createArrangement(tracks), audios: id ? [{ id, durationSeconds }] : [] };
    }, [id, durationSeconds, semitones]),
  );
}

interface KeyStepperProps {
  audioId: string;
  semitones: number;
  onChange: (semitones: number) => void;
}

export function KeyStepper({ audioId, semitones, onChange }: KeyStepperProps): ReactNode {
  const t = useTexts(texts);
  const key = useSongKey(audioId);
  const stepper = (step: number, label: string, icon: ReactNode): ReactNode => (
    <IconButton
      size="lg"
      variant="surface"
      aria-label={label}
      disabled={Math.abs(semitones + step) > MOST_SEMITONES}
      onClick={() => onChange(semitones + step)}
    >
      {icon}
    </IconButton>
  );
  return (
    <HStack role="group" aria-label={t('myKey')} flex={{ base: '1 1 100%', sm: 'none' }} justify="space-between">
      {stepper(-1, t('lower'), <Minus />)}
      <Stack role="status" gap="0" minWidth="36" textAlign="center">
        <Text fontSize="lg" fontWeight="bold">
          {shiftLabel(semitones)}
        </Text>
        <Text fontSize="xs" color="fg.muted">
          {key ? keyLabel(transposeKey(key, semitones)) : t('myKey')}
        </Text>
      </Stack>
      {stepper(1, t('higher'), <Plus />)}
    </HStack>
  );
}
