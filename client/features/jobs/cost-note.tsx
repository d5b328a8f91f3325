import type { ReactNode } from 'react';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

/** Follows a button's label, once the cost has arrived. */
export function CostNote({ cost }: { cost: number | undefined }): ReactNode {
  const t = useTexts(texts);
  return cost !== undefined && t('costNote', { count: cost });
}
