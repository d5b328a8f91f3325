import { useReactiveVar } from '@apollo/client/react';
import { Button, CloseButton, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useTexts } from '../../../i18n/texts';
import { DownloadButton } from '../../jobs/download-menu';
import { isActive } from '../../jobs/job';
import { CancelButton } from '../../jobs/job-progress';
import { ReleaseButtons } from '../../jobs/release-buttons';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { describeRender, RenderDialog } from './render-dialog';
import { useRender } from './use-render';

/** The render's dialog while that is open, and otherwise a line for as long as there is something to tell. */
export function RenderBanner(): ReactNode {
  const t = useTexts(texts);
  const { dialog } = useSession();
  const render = useRender();
  const { job, options } = render;
  if (useReactiveVar(dialog)?.kind === 'render') return <RenderDialog render={render} onClose={() => dialog(null)} />;
  if (!job || job.status === 'CANCELLED') return null;
  const isDone = job.status === 'COMPLETED';
  return (
    <HStack px="4" py="1.5" gapX="3" wrap="wrap" fontSize="sm" bg="accent.subtle" borderBottomWidth="1px">
      <Text role="status" flex="1" fontWeight="medium" color={job.status === 'FAILED' ? 'fg.error' : 'accent.fg'}>
        {describeRender(job)}
        {isActive(job) && options.sendTo && ` · ${t(`render.then.${options.sendTo}`)}`}
      </Text>
      {isActive(job) && <CancelButton jobId={job.id} />}
      {isDone && options.sendTo && (
        <Button size="xs" variant="subtle" loading={render.isSending} onClick={() => render.sendOn()}>
          {t(`render.${options.sendTo}`)}
        </Button>
      )}
      <ReleaseButtons size="xs" job={job} />
      {isDone && <DownloadButton size="xs" job={job} />}
      {!isActive(job) && (
        <CloseButton size="xs" colorPalette="gray" aria-label={t('close')} onClick={render.forgetJob} />
      )}
    </HStack>
  );
}
