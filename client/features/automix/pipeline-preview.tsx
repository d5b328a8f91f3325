import type { ReactNode } from 'react';
import { styleOf } from '../../../audio/core/automix/genres';
import { TipsPanel } from '../../controls/tool-layout';
import { formatNumber, formatSigned } from '../../i18n/format';
import { genreTexts } from '../../i18n/genre-texts';
import { useTexts } from '../../i18n/texts';
import type { SessionChoices } from './session-fields';
import { texts } from './texts';

export function PipelinePreview({
  genre,
  balance,
  targetLufs,
  hasReference,
}: SessionChoices & { hasReference: boolean }): ReactNode {
  const t = useTexts(texts);
  const row = genre === 'auto' ? undefined : styleOf(genre);
  const offsets =
    row && Object.fromEntries(Object.entries(row.offsetsDb).map(([group, gainDb]) => [group, formatSigned(gainDb)]));
  const master = row && {
    genre: genreTexts.t(row.masteringGenre),
    lufs: formatNumber(targetLufs ?? row.targetLufs, 0),
  };
  const steps = [
    t('pipelineAnalyze'),
    balance === 'rebuild'
      ? t(row ? 'pipelineBalance' : 'pipelineRebuild', offsets)
      : t(balance === 'keep' ? 'pipelineKeep' : 'pipelineAuto'),
    t('pipelineCombine'),
    hasReference ? t('pipelineMasterReference') : t(row ? 'pipelineMaster' : 'pipelineMasterAuto', master),
    t('pipelineSave'),
  ];
  return <TipsPanel isNumbered title={t('pipeline')} tips={steps} />;
}
