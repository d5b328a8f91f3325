import type { ReactNode } from 'react';
import { type GenreChoice, MIXING_GENRES } from '../../../audio/core/automix/genres';
import { TipsPanel } from '../../controls/tool-layout';
import { formatNumber, formatSigned } from '../../i18n/format';
import { genreTexts } from '../../i18n/genre-texts';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

interface PipelinePreviewProps {
  genre: GenreChoice;
  keepBalance: boolean;
  hasReference: boolean;
}

export function PipelinePreview({ genre, keepBalance, hasReference }: PipelinePreviewProps): ReactNode {
  const t = useTexts(texts);
  const row = genre === 'auto' ? undefined : MIXING_GENRES[genre];
  const offsets =
    row && Object.fromEntries(Object.entries(row.offsetsDb).map(([group, gainDb]) => [group, formatSigned(gainDb)]));
  const master = row && { genre: genreTexts.t(row.masteringGenre), lufs: formatNumber(row.targetLufs, 0) };
  const steps = [
    t('pipelineAnalyze'),
    keepBalance ? t('pipelineKeep') : t(row ? 'pipelineBalance' : 'pipelineAuto', offsets),
    t('pipelineCombine'),
    hasReference ? t('pipelineMasterReference') : t(row ? 'pipelineMaster' : 'pipelineMasterAuto', master),
    t('pipelineSave'),
  ];
  return <TipsPanel isNumbered title={t('pipeline')} tips={steps} />;
}
