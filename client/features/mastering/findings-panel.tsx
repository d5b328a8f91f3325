import { Heading, List, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { MasterReport } from '../../../audio/core/mastering/report';
import { Panel } from '../../controls/page';
import { formatNumber } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { type Finding, whatToFix, whatWasDone } from './findings';
import { texts } from './texts';

const SPACE_BEFORE_UNIT = / (?=dB|LUFS|k?Hz)/g;

export function FindingsPanel({ report, isHandTuned }: { report: MasterReport; isHandTuned: boolean }): ReactNode {
  const t = useTexts(texts);
  const sentence = ({ key, db = 0, band }: Finding): string =>
    t(key, {
      db: formatNumber(Math.abs(db)),
      ...(band && { band: t(`band.${band}`) }),
      lufs: formatNumber(report.after.integratedLufs),
      peak: formatNumber(report.after.truePeakDbtp),
      target: formatNumber(report.targetLufs),
    }).replace(SPACE_BEFORE_UNIT, '\u00a0');
  return (
    <Panel gap="6">
      {[
        { title: t('whatWasDone'), findings: whatWasDone(report, isHandTuned), color: 'accent.solid' },
        { title: t('whatToFix'), findings: whatToFix(report, isHandTuned), color: 'plot.goal' },
      ].map(({ title, findings, color }) => (
        <Stack key={title} gap="3">
          <Heading size="md">{title}</Heading>
          <List.Root gap="2" ps="4" fontSize="sm" lineHeight="1.6">
            {findings.map((finding) => (
              <List.Item key={finding.key} _marker={{ color }}>
                {sentence(finding)}
              </List.Item>
            ))}
          </List.Root>
        </Stack>
      ))}
    </Panel>
  );
}
