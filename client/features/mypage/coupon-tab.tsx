import { Badge, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { useCatalog } from '../../api/catalog';
import { LineForm } from '../../controls/fields/form';
import { Panel } from '../../controls/page';
import { PagedList, usePagedQuery } from '../../controls/paged-list';
import { NoRows, Row, Rows } from '../../controls/rows';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { describeCoupon } from './coupon-terms';
import { UnconfirmedBanner } from './mail-panel';
import { useProfile } from './profile';
import { texts } from './texts';

const MY_COUPONS = graphql(`
  query MyCoupons($page: PageInput!) {
    myCoupons(page: $page) {
      total
      items {
        id
        code
        creditBonus
        discountRate
        isDiscountPending
        createdAt
      }
    }
  }
`);

const REDEEM_COUPON = graphql(`
  mutation RedeemCoupon($code: String!) {
    redeemCoupon(code: $code) {
      id
      creditBonus
      discountRate
    }
  }
`);

const REDEEM_REFERRAL = graphql(`
  mutation RedeemReferral($code: String!) {
    redeemReferral(code: $code) {
      id
      isReferred
    }
  }
`);

async function redeemCoupon(code: string): Promise<void> {
  const { data } = await apollo.mutate({ mutation: REDEEM_COUPON, variables: { code }, refetchQueries: [MY_COUPONS] });
  toaster.success({ title: texts.t('redeemed', { terms: describeCoupon(data!.redeemCoupon) }) });
}

const redeemReferral = (code: string): Promise<unknown> =>
  apollo.mutate({ mutation: REDEEM_REFERRAL, variables: { code } });

export function CouponTab(): ReactNode {
  const t = useTexts(texts);
  const limits = useCatalog()?.limits;
  const { me } = useProfile();
  const [query, paging] = usePagedQuery(MY_COUPONS, 10);
  return (
    <>
      <UnconfirmedBanner me={me} />
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
        <Panel title={t('coupon')}>
          <LineForm
            draft="couponCode"
            isCleared
            label={t('couponCode')}
            hint={t('couponHint')}
            action={t('redeem')}
            onSend={redeemCoupon}
          />
        </Panel>
        <Panel title={t('referral')} aria-live="polite">
          {me?.isReferred ? (
            <Text color="fg.muted">{t('referred')}</Text>
          ) : (
            <LineForm
              draft="referralCode"
              label={t('referralCode')}
              hint={limits && t('referralHint', limits)}
              action={t('redeem')}
              onSend={redeemReferral}
            />
          )}
        </Panel>
      </SimpleGrid>
      <Panel title={t('myCoupons')}>
        <PagedList query={query} list={query.data?.myCoupons} paging={paging} empty={<NoRows>{t('noCoupons')}</NoRows>}>
          {(coupons) => (
            <Rows>
              {coupons.map((coupon) => (
                <Row
                  key={coupon.id}
                  title={coupon.code}
                  badges={coupon.isDiscountPending && <Badge>{t('discountPending')}</Badge>}
                  details={[formatDateTime(coupon.createdAt)]}
                >
                  <Text fontWeight="semibold">{describeCoupon(coupon)}</Text>
                </Row>
              ))}
            </Rows>
          )}
        </PagedList>
      </Panel>
    </>
  );
}
