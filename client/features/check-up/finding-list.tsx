import { Badge, Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Diagnosis, Finding } from '../../../audio/core/diagnosis/findings';
import type { RepairState } from '../../../audio/core/tone/account';
import { Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { findingAdvice, findingMeasure, findingName, repairState, uncheckedReason } from './describe-findings';
import { findingTexts } from './finding-texts';
import { texts } from './texts';

graphql(`
  fragment FindingFacts on Finding {
    code
    fromHz
    toHz
    atHz
    amountDb
    side
    atSeconds
    repair
  }
`);

interface FindingListProps extends Omit<Diagnosis, 'findings'> {
  findings: (Finding & { repair?: RepairState | null })[];
  hidesRepairs?: boolean;
}

/** Each fault with where, how much and what to do, and then what was looked for and what could not be. */
export function FindingList({ findings, checked, unchecked, hidesRepairs }: FindingListProps): ReactNode {
  const t = useTexts(texts);
  useTexts(findingTexts);
  const passed = checked.filter((code) => !findings.some((finding) => finding.code === code));
  const uncheckedNames = (reason: string): string[] =>
    unchecked.filter((check) => check.reason === reason).map(({ code }) => findingName(code));
  const notes = [
    ...(passed.length ? [{ label: t('passed'), text: `${passed.map(findingName).join(', ')}. ${t('mayMiss')}` }] : []),
    ...[...new Set(unchecked.map(({ reason }) => reason))].map((reason) => ({
      label: t('notChecked'),
      text: `${uncheckedNames(reason).join(', ')}. ${uncheckedReason(reason)}`,
    })),
  ];
  return (
    <>
      {findings.length > 0 && (
        <Rows>
          {findings.map((finding, index) => (
            <Stack as="li" key={index} gap="1" py="3" fontSize="sm" _first={{ pt: '0' }} _last={{ pb: '0' }}>
              <Flex align="center" gap="2" wrap="wrap">
                <Text fontWeight="semibold">{findingName(finding.code)}</Text>
                {finding.repair && !hidesRepairs && (
                  <Badge colorPalette={finding.repair === 'APPLIED' ? 'accent' : 'gray'}>
                    {repairState(finding.repair)}
                  </Badge>
                )}
              </Flex>
              <Text>{findingMeasure(finding)}</Text>
              <Text color="fg.muted">
                {t('inTheMix')}: {findingAdvice(finding)}
              </Text>
            </Stack>
          ))}
        </Rows>
      )}
      <Stack gap="1" fontSize="xs" color="fg.subtle">
        {notes.map(({ label, text }) => (
          <Text key={text}>
            <Box as="span" fontWeight="semibold">
              {label}:
            </Box>{' '}
            {text}
          </Text>
        ))}
      </Stack>
    </>
  );
}
