import { formatPercent } from '../../i18n/format';
import { texts } from './texts';

export const describeCoupon = ({ creditBonus, discountRate }: { creditBonus: number; discountRate: number }): string =>
  [
    discountRate > 0 && texts.t('discount', { share: formatPercent(discountRate) }),
    creditBonus > 0 && texts.t('bonus', { count: creditBonus }),
  ]
    .filter(Boolean)
    .join(' + ');
