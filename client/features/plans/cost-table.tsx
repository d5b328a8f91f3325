import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Facts } from '../../controls/rows';
import { useTexts } from '../../i18n/texts';
import { featureName } from '../account/texts';
import type { Catalog } from './billing';
import { texts } from './texts';

const FREE_TOOLS = ['listening', 'voice', 'rendering', 'release'] as const;

export function CostTable({ catalog }: { catalog: Catalog }): ReactNode {
  const t = useTexts(texts);
  const facts = catalog.tools.flatMap(({ id, cost }): [string, string][] => {
    const price = cost ? t('credits', { count: cost }) : t('noCharge');
    const album: [string, string] = [featureName('ALBUM'), t('eachSong', { price })];
    return id === 'AI_MASTERING' ? [[featureName(id), price], album] : [[featureName(id), price]];
  });
  return (
    <>
      <Facts
        gap="3"
        facts={[...facts, ...FREE_TOOLS.map((id): [string, string] => [t(`free.${id}`), t('noCharge')])]}
      />
      <Text fontSize="sm" color="fg.muted" borderTopWidth="1px" pt="4">
        {t('costsHint', catalog.limits)} {!catalog.separationModel && t('stemsAreFree')}
      </Text>
    </>
  );
}
