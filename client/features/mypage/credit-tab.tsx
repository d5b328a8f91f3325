import { useQuery } from '@apollo/client/react';
import { Grid, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useViewer } from '../../api/viewer';
import { Panel } from '../../controls/page';
import { PagedList, usePaging } from '../../controls/paged-list';
import { Figure, NoRows, Row, Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import type { CreditReason } from '../../generated/graphql';
import { formatDate, formatDateTime, formatNumber, formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { featureName, planName } from '../account/texts';
import { useFollowAccount } from '../account/use-follow-account';
import { BILLING } from '../plans/billing';
import { texts } from './texts';

const CREDITS = graphql(`
  query Credits($entries: PageInput!, $grants: PageInput!) {
    creditEntries(page: $entries) {
      total
      items {
        id
        amount
        reason
        note
        createdAt
      }
    }
    creditGrants(page: $grants) {
      total
      items {
        id
        source
        amount
        remaining
        expiresAt
      }
    }
  }
`);

function describeNote(reason: CreditReason, note: string): string {
  if (reason === 'SPEND' || reason === 'REFUND') return featureName(note);
  return reason === 'PLAN' || reason === 'PLAN_ENDED' ? planName(note) : note;
}

export function CreditTab(): ReactNode {
  const t = useTexts(texts);
  const { credits = 0, user } = useViewer();
  const [entryPaging, grantPaging] = [usePaging(10), usePaging(5, 'grants')];
  const variables = { entries: entryPaging.input, grants: grantPaging.input };
  const query = useQuery(CREDITS, { variables, fetchPolicy: 'cache-and-network' });
  const billing = useQuery(BILLING, { fetchPolicy: 'cache-and-network' }).data?.billing;
  useFollowAccount(query);
  const nextCharge = billing?.renewal?.isActive ? formatDate(billing.renewal.chargeAt) : t('none');
  return (
    <>
      <SimpleGrid
        columns={{ base: 2, md: 3 }}
        gap="4"
        css={{ '& > :last-child': { gridColumn: { mdDown: 'span 2' } } }}
      >
        <Figure label={t('balance')} value={formatNumber(credits, 0)} />
        <Figure label={t('plan')} value={planName(user?.plan ?? 'free')} />
        <Figure label={t('nextCharge')} value={billing ? nextCharge : '–'} />
      </SimpleGrid>
      <Grid templateColumns={{ base: '1fr', lg: 'repeat(3, 1fr)' }} gap="4" alignItems="start">
        <Panel title={t('grants')}>
          <PagedList
            query={query}
            list={query.data?.creditGrants}
            paging={grantPaging}
            empty={<NoRows>{t('noGrants')}</NoRows>}
          >
            {(grants) => (
              <Rows>
                {grants.map(({ id, source, amount, remaining, expiresAt }) => (
                  <Row
                    key={id}
                    title={t(`reason.${source}`)}
                    details={[t('expires', { time: formatDateTime(expiresAt) })]}
                  >
                    <Text fontWeight="semibold">
                      {formatNumber(remaining, 0)} / {formatNumber(amount, 0)}
                    </Text>
                  </Row>
                ))}
              </Rows>
            )}
          </PagedList>
          <Text fontSize="xs" color="fg.subtle">
            {t('grantsHint')}
          </Text>
        </Panel>
        <Panel title={t('ledger')} gridColumn={{ lg: 'span 2' }}>
          <PagedList
            query={query}
            list={query.data?.creditEntries}
            paging={entryPaging}
            empty={<NoRows>{t('noEntries')}</NoRows>}
          >
            {(entries) => (
              <Rows>
                {entries.map(({ id, amount, reason, note, createdAt }) => (
                  <Row
                    key={id}
                    title={t(`reason.${reason}`)}
                    details={[note && describeNote(reason, note), formatDateTime(createdAt)]}
                  >
                    <Text fontWeight="semibold" color={amount > 0 ? 'accent.fg' : 'fg'}>
                      {formatSigned(amount, 0)}
                    </Text>
                  </Row>
                ))}
              </Rows>
            )}
          </PagedList>
        </Panel>
      </Grid>
    </>
  );
}
