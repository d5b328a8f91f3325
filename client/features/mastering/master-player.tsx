import { type ReactNode, useState } from 'react';
import { linkedSource, storedSource } from '../../audio/sources';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import type { Job } from '../jobs/job';
import { ComparePlayer, type Version } from '../player/compare-player';
import { texts } from './texts';

interface MasterPlayerProps {
  job: Job;
  source: AudioSummaryFragment | null | undefined;
  sourceLabel?: string;
  /** Until it is there, the job's preview stands in for it. */
  output: AudioSummaryFragment | null | undefined;
  autoPlay?: boolean;
}

/** The preview's waveform at its place in the song's, with silence after it. */
function paddedWaveform({ waveform, durationSeconds }: NonNullable<Job['preview']>, songSeconds: number): number[] {
  const length = Math.round((waveform.length * songSeconds) / durationSeconds);
  return Array.from({ length }, (_, point) => waveform[point] ?? 0);
}

/** Compares a master with its song, and plays on without a break when the preview gives way to the file. */
export function MasterPlayer({ job, source, sourceLabel, output, autoPlay }: MasterPlayerProps): ReactNode {
  const t = useTexts(texts);
  // Only a listener who began with the preview carries on in it.
  const [beganWithPreview] = useState(!output);
  const { preview } = job;
  const { durationSeconds } = (output ?? source)!;
  const master: Version['audio'] = {
    id: job.id,
    durationSeconds,
    integratedLufs: (output ?? preview)?.integratedLufs,
    waveform: output?.waveform ?? (preview ? paddedWaveform(preview, durationSeconds) : []),
    source: output ? storedSource(output.id) : null,
    opening:
      preview && beganWithPreview
        ? { source: linkedSource(`preview-${job.id}`, preview), durationSeconds: preview.durationSeconds }
        : undefined,
  };
  const versions = [
    ...(source ? [{ label: sourceLabel ?? t('original'), audio: source }] : []),
    { label: t('master'), audio: master },
  ];
  return <ComparePlayer versions={versions} autoPlay={autoPlay} matchesLate={job.kind === 'MIXING_CHAIN'} />;
}
