import type { ReactNode } from 'react';
import { useTexts } from '../../i18n/texts';
import { TabbedPage } from '../../shell/tabbed-page';
import { RequireLogin } from '../account/require-login';
import { JobList } from '../jobs/jobs-page';
import { MyTickets } from '../tickets/my-tickets';
import { UnreadMark } from '../tickets/unread';
import { CouponTab } from './coupon-tab';
import { CreditTab } from './credit-tab';
import { PaymentTab } from './payment-tab';
import { ProfileTab } from './profile-tab';
import { texts } from './texts';

export default function MyPage(): ReactNode {
  const t = useTexts(texts);
  const tabs = [
    { label: t('tab.profile'), Body: ProfileTab },
    { path: 'credit', label: t('tab.credit'), Body: CreditTab },
    { path: 'coupon', label: t('tab.coupon'), Body: CouponTab },
    { path: 'payment', label: t('tab.payment'), Body: PaymentTab },
    { path: 'jobs', label: t('tab.jobs'), Body: JobList },
    { path: 'tickets', label: t('tab.tickets'), Body: MyTickets, mark: <UnreadMark side="own" /> },
  ];
  return <TabbedPage base="/mypage" title={t('title')} tabs={tabs} Guard={RequireLogin} />;
}
