import { Center, Stack } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../i18n/texts';
import { Transport } from '../player/transport';
import { ApplyBar, type AudioToolProps, type LoadedToolProps, ToolModal } from './audio-tool';
import { KeyStepper, startTranspose, useTransposedPlayer } from './key-change';
import { MusicFacts } from './music-facts';
import { texts } from './texts';

function KeyTool(tool: LoadedToolProps): ReactNode {
  const t = useTexts(texts);
  const { audio } = tool;
  const [semitones, setSemitones] = useState(0);
  const player = useTransposedPlayer(audio, semitones);
  function start(outputFormat: string): Promise<string> {
    player?.pause();
    return startTranspose({ audioId: audio.id, semitones, outputFormat });
  }
  return (
    <Stack gap="5">
      {player && <Transport player={player} audio={audio} />}
      <MusicFacts audioId={audio.id} />
      <Center p="3" bg="bg.subtle" borderWidth="1px" borderRadius="l2">
        <KeyStepper audioId={audio.id} semitones={semitones} onChange={setSemitones} />
      </Center>
      <ApplyBar {...tool} hint={t('keyHint')} doneTitle={t('keyChanged')} isDisabled={!semitones} start={start} />
    </Stack>
  );
}

/** Shows one file's key and tempo, and makes new audio in another key. Mount it to open it. */
export function KeyDialog(dialog: AudioToolProps): ReactNode {
  return <ToolModal {...dialog} size="lg" title={useTexts(texts)('keyTitle')} tool={KeyTool} />;
}
