import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Facts } from '../../controls/rows';
import { useTexts } from '../../i18n/texts';
import { featureName } from '../account/texts';
import type { Catalog } from './billing';
import { texts } from './texts';

export function CostTable({ catalog }: { catalog: Catalog }): ReactNode {
  const t = useTexts(texts);
  return (
    <>
      <Facts gap="3" facts={catalog.tools.map(({ id, cost }) => [featureName(id), t('credits', { count: cost })])} />
      <Text fontSize="sm" color="fg.muted" borderTopWidth="1px" pt="4">
        {t('costsHint', catalog.limits)}
      </Text>
    </>
  );
}
