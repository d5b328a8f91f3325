import { useReactiveVar } from '@apollo/client/react';
import { Button, chakra, HStack, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { describeError } from '../../../api/errors';
import { Modal } from '../../../controls/modal';
import { ProgressBar } from '../../../controls/progress-bar';
import { useTexts } from '../../../i18n/texts';
import { DownloadButton } from '../../jobs/download-menu';
import { isActive, type Job, jobError } from '../../jobs/job';
import { CancelButton } from '../../jobs/job-progress';
import { ReleaseButtons } from '../../jobs/release-buttons';
import { useDocument, useSession } from '../state/session';
import { isUnsent } from '../state/track-uploads';
import { texts } from '../texts';
import { chosenStemIds, RenderFields } from './render-fields';
import type { Render } from './use-render';

export function describeRender(job: Job): string {
  const { status, progress } = job;
  if (status === 'FAILED') return texts.t('render.failed', { reason: describeError(jobError(job)) });
  return status === 'CANCELLED' ? '' : texts.t(`render.${status}`, { percent: Math.floor(progress) });
}

export function RenderDialog({ render, onClose }: { render: Render; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { options, job, isStarting, isSending } = render;
  const isRendering = job !== undefined && isActive(job);
  // A render that has ended is of the project as it was then.
  const forgetEnded = (): void => void (job && !isRendering && render.forgetJob());
  const onOpen = useEffectEvent(forgetEnded);
  useEffect(() => onOpen(), []);
  const hasNoStem = useDocument((document) => options.stems && !chosenStemIds(document, options).length);
  const unsentCount = useReactiveVar(useSession().uploads.list).filter(isUnsent).length;
  const isHeld = isRendering && !options.isQueued;
  const close = (): void => {
    if (isHeld) return;
    forgetEnded();
    onClose();
  };
  const footer = (
    <>
      {isRendering && <CancelButton jobId={job.id} />}
      <Button size="sm" variant="outline" colorPalette="gray" disabled={isHeld} onClick={close}>
        {t('close')}
      </Button>
      {job?.status === 'COMPLETED' ? (
        <DownloadButton size="sm" job={job} />
      ) : (
        <Button size="sm" loading={isStarting} disabled={isRendering || hasNoStem} onClick={() => render.start()}>
          {t('render.start')}
        </Button>
      )}
    </>
  );
  return (
    <Modal isOpen size="md" onClose={close} title={t('render.title')} footer={footer}>
      <chakra.fieldset minWidth="0" disabled={isStarting || isRendering || isSending}>
        <RenderFields options={options} onChange={render.setOptions} />
      </chakra.fieldset>
      {!job && unsentCount > 0 && (
        <Text role="status" mt="5" p="3" borderRadius="l2" bg="bg.warning" color="fg.warning">
          {t('render.unsent', { count: unsentCount })}
        </Text>
      )}
      {job && <RenderState job={job} />}
    </Modal>
  );
}

function RenderState({ job }: { job: Job }): ReactNode {
  const t = useTexts(texts);
  const { status, progress } = job;
  if (status === 'CANCELLED') return null;
  if (status === 'FAILED') {
    return (
      <Text role="alert" mt="5" p="3" borderRadius="l2" bg="bg.error" color="fg.error">
        {describeRender(job)}
      </Text>
    );
  }
  return (
    <Stack mt="5" p="3" borderRadius="l2" bg="accent.subtle">
      <HStack wrap="wrap">
        <Text role="status" flex="1 0 auto" fontWeight="semibold" color="accent.fg">
          {describeRender(job)}
        </Text>
        <ReleaseButtons size="xs" bg="bg.panel" job={job} />
      </HStack>
      <ProgressBar size="sm" label={t('render')} percent={status === 'QUEUED' ? null : progress} />
    </Stack>
  );
}
