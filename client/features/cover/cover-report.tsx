import { Grid, Heading, List, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { spaceOf } from '../../../audio/core/cover/arrange';
import { Panel } from '../../controls/page';
import { formatFrequency, formatNumber, formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { EditorButton, projectOfResult } from '../jobs/editor-button';
import { describeVocalWork, shiftLabel } from '../vocal/describe';
import type { FinishedCover } from './finished-cover';
import { texts } from './texts';

function describeMix({ plan, controls, output }: FinishedCover): string[] {
  const { t } = texts;
  const { semitones, bpm, clash, takes } = plan;
  const { decaySeconds, delayMs } = spaceOf(bpm);
  const space = { bpm: bpm ?? 0, decay: formatNumber(decaySeconds), delay: delayMs };
  return [
    semitones !== 0 && t('did.key', { shift: shiftLabel(semitones) }),
    takes[0].phrases.length > 0 && t('did.phrases', { count: takes[0].phrases.length }),
    clash.cutDb > 0 && t('did.clash', { hz: formatFrequency(clash.hz), cutDb: formatNumber(clash.cutDb) }),
    controls.space > 0 && t(bpm ? 'did.space' : 'did.reverb', space),
    t('did.master', { lufs: formatNumber(output.integratedLufs ?? 0), peak: formatSigned(output.truePeakDbtp ?? 0) }),
  ].filter((sentence) => sentence !== false);
}

/** It describes the file, so the editor opens only once the file has the user's changes. */
export function CoverReport({ cover, hasChanges }: { cover: FinishedCover; hasChanges: boolean }): ReactNode {
  const t = useTexts(texts);
  const { timingSeconds } = cover.controls;
  const sections = [
    ...cover.plan.takes.map(({ role, name, method, offsetSeconds }, index) => ({
      title: t(role),
      name,
      sentences: [
        t(`placed.${timingSeconds ? 'moved' : method}`, { seconds: formatNumber(offsetSeconds + timingSeconds, 2) }),
        ...describeVocalWork(cover.takes[index].report),
      ],
    })),
    { title: t('mixAndMaster'), name: '', sentences: describeMix(cover) },
  ];
  return (
    <Panel
      title={t('reportTitle')}
      actions={<EditorButton makeProject={() => projectOfResult(cover.jobId)} isDisabled={hasChanges} />}
    >
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} gapX="8" gapY="5">
        {sections.map(({ title, name, sentences }, index) => (
          <Stack key={index} gap="2">
            <Heading as="h3" size="sm" truncate>
              {title}
              <Text as="span" ms="2" fontWeight="normal" color="fg.subtle" children={name} />
            </Heading>
            <List.Root gap="1.5" ps="4" fontSize="sm" color="fg.muted">
              {sentences.map((sentence) => (
                <List.Item key={sentence}>{sentence}</List.Item>
              ))}
            </List.Root>
          </Stack>
        ))}
      </Grid>
    </Panel>
  );
}
