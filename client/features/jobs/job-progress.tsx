import { useReactiveVar } from '@apollo/client/react';
import { Center, Flex, Heading, HStack, Progress, Spinner, Stack, Text } from '@chakra-ui/react';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { isReconnecting } from '../../api/socket';
import { ConfirmButton } from '../../controls/confirm-button';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import { formatDuration } from '../../i18n/format';
import { type TextKey, useTexts } from '../../i18n/texts';
import type { Job } from './job';
import { texts } from './texts';
import { useSecondsLeft } from './use-seconds-left';

export const CANCEL_JOB = graphql(`
  mutation CancelJob($id: ID!) {
    cancelJob(id: $id) {
      ...JobState
    }
  }
`);

type StageOf<Key> = Key extends `stage.${infer Name}` ? Name : never;
export type Stage = StageOf<TextKey<typeof texts>>;

function StageList({ stages, current }: { stages: readonly Stage[]; current: number }): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack as="ol" gap="3">
      {stages.map((stage, index) => (
        <HStack
          as="li"
          key={stage}
          gap="3"
          aria-current={index === current ? 'step' : undefined}
          color={index > current ? 'fg.subtle' : 'fg'}
          fontWeight={index === current ? 'semibold' : undefined}
        >
          <Center boxSize="5" color={index > current ? 'border.emphasized' : 'accent.solid'}>
            {index < current ? (
              <CircleCheck size={20} />
            ) : index > current ? (
              <Circle size={20} />
            ) : (
              <Spinner size="sm" />
            )}
          </Center>
          {t(`stage.${stage}`)}
        </HStack>
      ))}
    </Stack>
  );
}

interface JobProgressProps {
  job: Job;
  stages: readonly Stage[];
  /** Under a preview, which has the title and most of the screen: only the present stage is named. */
  isBrief: boolean;
}

export function JobProgress({ job, stages, isBrief }: JobProgressProps): ReactNode {
  const t = useTexts(texts);
  const isOffline = useReactiveVar(isReconnecting);
  const isQueued = job.status === 'QUEUED';
  const secondsLeft = useSecondsLeft(job.progress);
  const current = stages.findIndex((stage) => stage === job.stage);
  return (
    <Panel {...(!isBrief && { py: { base: '6', md: '14' } })}>
      <Stack width="full" maxWidth={isBrief ? undefined : 'lg'} mx="auto" gap={isBrief ? '3' : '6'}>
        <Progress.Root size="sm" shape="full" value={isQueued ? null : job.progress}>
          <Flex justify="space-between" align="baseline" gap="4" mb="3">
            <Heading size={isBrief ? 'md' : 'lg'} truncate>
              {isBrief && current >= 0 ? t(`stage.${stages[current]}`) : job.title}
            </Heading>
            <Text fontSize={isBrief ? 'md' : '2xl'} fontWeight="bold" color="accent.fg" flexShrink="0">
              {isQueued ? t('status.QUEUED') : `${Math.floor(job.progress)}%`}
            </Text>
          </Flex>
          <Progress.Track aria-label={t('progress')}>
            <Progress.Range />
          </Progress.Track>
          {secondsLeft !== undefined && (
            <Text mt="2" fontSize="sm" color="fg.muted">
              {t('timeLeft', { time: formatDuration(secondsLeft) })}
            </Text>
          )}
        </Progress.Root>
        {!isBrief && <StageList stages={stages} current={current} />}
        <Flex gap="4" justify="space-between" align="center" {...(!isBrief && { pt: '5', borderTopWidth: '1px' })}>
          <Text role="status" fontSize="sm" color={isOffline ? 'fg.warning' : 'fg.muted'}>
            {t(isOffline ? 'reconnecting' : isQueued ? 'queuedHint' : 'runningHint')}
          </Text>
          <CancelButton jobId={job.id} />
        </Flex>
      </Stack>
    </Panel>
  );
}

export function CancelButton({ jobId }: { jobId: string }): ReactNode {
  const t = useTexts(texts);
  return (
    <ConfirmButton
      question={t('cancelQuestion')}
      consequence={t('cancelHint')}
      confirmLabel={t('cancel')}
      cancelLabel={t('keepGoing')}
      onConfirm={() => apollo.mutate({ mutation: CANCEL_JOB, variables: { id: jobId } })}
    >
      {t('cancel')}
    </ConfirmButton>
  );
}
