import { useState } from 'react';
import { useAction } from '../../api/use-action';
import { useTexts } from '../../i18n/texts';
import { exportResult } from './download-menu';
import type { Job } from './job';
import { texts } from './texts';

interface ResultFiles extends Pick<Job, 'id' | 'outputFormat'> {
  downloads: Pick<Job['downloads'][number], 'audioId' | 'isInstrumental'>[];
}

interface HandedAudio {
  audioId: string;
  instrumentalId: string | null;
}

const LOSSLESS_FORMAT_ID = 'wav-44-24';

const audioOf = ({ downloads }: Pick<ResultFiles, 'downloads'>): HandedAudio => ({
  audioId: downloads[0].audioId,
  instrumentalId: downloads.find(({ isInstrumental }) => isInstrumental)?.audioId ?? null,
});

/**
 * Runs what takes an upload or a result into another tool. An MP3 result is first made again as a WAV, which is free,
 * so that its coding noise does not go on into a release.
 */
export function useHandOver<Input = void>(
  from: string | ResultFiles,
  take: (audio: HandedAudio, input: Input) => Promise<unknown>,
): [run: (input: Input) => void, button: { loading: boolean; loadingText?: string }] {
  const t = useTexts(texts);
  const [percent, setPercent] = useState<number>();
  const [run, loading] = useAction(async (input: Input) => {
    if (typeof from === 'string') return take({ audioId: from, instrumentalId: null }, input);
    if (!from.outputFormat.startsWith('mp3')) return take(audioOf(from), input);
    setPercent(0);
    const lossless = await exportResult(from.id, LOSSLESS_FORMAT_ID, setPercent).finally(() => setPercent(undefined));
    return take(audioOf(lossless), input);
  });
  return [run, { loading, loadingText: percent === undefined ? undefined : t('makingLossless', { percent }) }];
}
