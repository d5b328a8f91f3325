import { graphql } from '../../generated';
import type { SongFactsFragment } from '../../generated/graphql';
import { formatDate, formatNumber } from '../../i18n/format';
import { texts } from './texts';

graphql(`
  fragment SongFacts on Song {
    id
    title
    sizeBytes
    updatedAt
    expiresAt
    counts {
      kind
      count
    }
  }
`);

export const formatSize = (sizeMb: number): string =>
  sizeMb < 1000 ? `${formatNumber(sizeMb)} MB` : `${formatNumber(sizeMb / 1024)} GB`;

export const countsOf = ({ counts }: SongFactsFragment): string[] =>
  counts.map(({ kind, count }) => texts.t(`count.${kind}`, { count }));

export const keepingOf = ({ sizeBytes, expiresAt }: SongFactsFragment): string[] => [
  formatSize(sizeBytes / 2 ** 20),
  ...(expiresAt ? [texts.t('keptUntil', { date: formatDate(expiresAt) })] : []),
];
