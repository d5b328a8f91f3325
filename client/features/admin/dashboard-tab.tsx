import { useReactiveVar } from '@apollo/client/react';
import { Badge, Grid, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { isReconnecting } from '../../api/socket';
import { useLive } from '../../api/use-live';
import { Unloaded } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { Facts, Figure } from '../../controls/rows';
import { graphql } from '../../generated';
import { formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { DaysChart, formatFigure } from './days-chart';
import { ModelFacts } from './model-facts';
import { texts } from './texts';

const DASHBOARD = graphql(`
  subscription Dashboard {
    dashboardUpdated {
      totalUsers
      totalCreditsIssued
      activeJobs
      openTickets
      health {
        database
        workers
        storage
      }
      separationModel {
        state
        name
        isInUse
        check {
          isPassed
          error
          parts {
            stem
            modelDb
            signalDb
          }
        }
      }
      today {
        ...Day
      }
      days {
        ...Day
      }
    }
  }
`);

export function DashboardTab(): ReactNode {
  const t = useTexts(texts);
  const live = useLive(DASHBOARD, {});
  const isStale = useReactiveVar(isReconnecting);
  const dashboard = live.data?.dashboardUpdated;
  if (!dashboard) return <Unloaded query={live} />;
  const { today, health, days } = dashboard;
  return (
    <>
      {isStale && (
        <Text role="status" fontSize="sm" color="fg.warning">
          {t('stale')}
        </Text>
      )}
      <SimpleGrid columns={{ base: 2, md: 4 }} gap="4">
        {(['freeUsers', 'masterings', 'mixings', 'revenueKrw'] as const).map((key) => (
          <Figure key={key} label={t(`today.${key}`)} value={formatFigure(key, today[key])} />
        ))}
        {(['totalUsers', 'totalCreditsIssued', 'activeJobs', 'openTickets'] as const).map((key) => (
          <Figure key={key} label={t(key)} value={formatNumber(dashboard[key], 0)} />
        ))}
      </SimpleGrid>
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(4, minmax(0, 1fr))' }} gap="4">
        <DaysChart days={days} />
        <Panel title={t('health')}>
          <Facts
            gap="3.5"
            facts={(['database', 'workers', 'storage'] as const).map((part) => [
              t(part),
              <Badge colorPalette={health[part] ? 'accent' : 'red'}>{t(health[part] ? 'up' : 'down')}</Badge>,
            ])}
          />
          <ModelFacts model={dashboard.separationModel} />
        </Panel>
      </Grid>
    </>
  );
}
