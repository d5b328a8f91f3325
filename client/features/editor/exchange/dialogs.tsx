import { Button, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { exportLosses, type Loss } from '../../../../audio/core/dawproject/losses';
import type { EffectType } from '../../../../audio/core/effects/parameters';
import { apollo } from '../../../api/apollo';
import { describeError } from '../../../api/errors';
import { useAction } from '../../../api/use-action';
import { Modal } from '../../../controls/modal';
import { ProgressBar } from '../../../controls/progress-bar';
import { graphql } from '../../../generated';
import { useTexts } from '../../../i18n/texts';
import { renderHeard } from '../../../sync/render-heard';
import { texts as effectTexts } from '../../effects/texts';
import { DownloadButton } from '../../jobs/download-menu';
import { isActive, type Job, jobError, useLiveJob } from '../../jobs/job';
import { useDocument, useSession } from '../state/session';
import { texts } from './texts';

const EXPORT_PROJECT = graphql(`
  mutation ExportProject($input: ExportProjectInput!) {
    exportProject(input: $input) {
      ...JobState
    }
  }
`);

function LossList({ losses, heading, none }: { losses: Loss[]; heading: string; none: string }): ReactNode {
  const t = useTexts(texts);
  if (!losses.length) return <Text>{none}</Text>;
  const nameOf = ({ code, names }: Loss): string =>
    (code === 'ownEffect' ? names.map((type) => effectTexts.t(`type.${type as EffectType}`)) : names).join(', ');
  return (
    <Stack gap="2">
      <Text fontWeight="semibold">{heading}</Text>
      <Stack as="ul" gap="0">
        {losses.map((loss) => (
          <Stack as="li" key={loss.code} gap="0" py="2" borderTopWidth="1px">
            {t(`loss.${loss.code}`)}
            <Text fontSize="xs" color="fg.muted">
              {nameOf(loss)}
            </Text>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}

export function ImportedDialog({ losses, onClose }: { losses: Loss[]; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  return (
    <Modal
      isOpen
      size="md"
      scrollBehavior="inside"
      onClose={onClose}
      title={t('imported')}
      footer={<Button onClick={onClose}>{t('ok')}</Button>}
    >
      <LossList losses={losses} heading={t('importLosses')} none={t('importedWhole')} />
    </Modal>
  );
}

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { project, saver, shelf } = useSession();
  const isMidi = (audioId: string): boolean => 'song' in (shelf.audios().get(audioId)?.outline ?? {});
  const losses = exportLosses(
    useDocument((document) => document),
    isMidi,
  );
  const [started, setStarted] = useState<Job>();
  const job = useLiveJob(started);
  const [start, isStarting] = useAction(async () => {
    const { data } = await renderHeard(saver, (revision) =>
      apollo.mutate({ mutation: EXPORT_PROJECT, variables: { input: { projectId: project.id, revision } } }),
    );
    setStarted(data!.exportProject);
  });
  const isRunning = job !== undefined && isActive(job);
  const footer =
    job?.status === 'COMPLETED' ? (
      <DownloadButton job={job} />
    ) : (
      <Button loading={isStarting || isRunning} onClick={() => start()}>
        {t('start')}
      </Button>
    );
  return (
    <Modal isOpen size="md" scrollBehavior="inside" onClose={onClose} title={t('export')} footer={footer}>
      <Stack gap="4">
        <Text color="fg.muted">{t('exportHint')}</Text>
        <LossList losses={losses} heading={t('exportLosses')} none={t('exportedWhole')} />
        {isRunning && (
          <ProgressBar size="sm" label={t('export')} percent={job.status === 'QUEUED' ? null : job.progress} />
        )}
        {job?.status === 'FAILED' && (
          <Text role="alert" color="fg.error">
            {describeError(jobError(job))}
          </Text>
        )}
      </Stack>
    </Modal>
  );
}
