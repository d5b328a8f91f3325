import { Button } from '@chakra-ui/react';
import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useAction } from '../../api/use-action';
import { wakeAudio } from '../../audio/player';
import { usePlayer, usePlayerState } from '../../audio/use-player';
import { useTexts } from '../../i18n/texts';
import type { LocalAudio } from '../preset-hub/local-audio';
import { texts } from './texts';
import { loadTransition, type TransitionSide } from './transition';

interface TransitionButtonProps {
  /** Of the song before. */
  number: number;
  before: TransitionSide;
  after: TransitionSide;
}

function Playing({ audio, onEnd }: { audio: LocalAudio; onEnd: () => void }): ReactNode {
  const player = usePlayer([audio]);
  const { isPlaying } = usePlayerState(player);
  useEffect(() => player.play(), [player]);
  // At its end, or when another player starts.
  useEffect(() => void (!isPlaying && !player.state.isPlaying && onEnd()));
  return null;
}

export function TransitionButton({ number, before, after }: TransitionButtonProps): ReactNode {
  const t = useTexts(texts);
  const [audio, setAudio] = useState<LocalAudio>();
  useEffect(() => () => audio && URL.revokeObjectURL(audio.localUrl), [audio]);
  const [play, isLoading] = useAction(async () => {
    const [loaded] = await Promise.all([loadTransition(before, after), wakeAudio()]);
    setAudio(loaded);
  });
  const stop = (): void => setAudio(undefined);
  return (
    <Button
      size="sm"
      variant={audio ? 'subtle' : 'ghost'}
      aria-label={t('hearTransitionOf', { from: number, to: number + 1 })}
      aria-pressed={audio !== undefined}
      loading={isLoading}
      onClick={() => (audio ? stop() : play())}
    >
      {audio ? <Square fill="currentColor" /> : <Play />}
      {t('hearTransition')}
      {audio && <Playing audio={audio} onEnd={stop} />}
    </Button>
  );
}
