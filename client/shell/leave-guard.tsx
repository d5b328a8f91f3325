import { useReactiveVar } from '@apollo/client/react';
import { Button } from '@chakra-ui/react';
import { type ReactNode, useEffect } from 'react';
import { useBlocker } from 'react-router';
import { lastingUploads, uploadsUnderWay } from '../api/upload';
import { lazyDialog } from '../controls/lazy-dialog';
import { useTexts } from '../i18n/texts';
import { texts } from './texts';

const Modal = lazyDialog(async () => ({ default: (await import('../controls/modal')).Modal }));

/** A draft keeps everything of a form but a file that is still on its way, so leaving then asks first. */
export function LeaveGuard(): ReactNode {
  const t = useTexts(texts);
  const isUploading = useReactiveVar(uploadsUnderWay) > 0;
  const isSending = useReactiveVar(lastingUploads) > 0 || isUploading;
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => uploadsUnderWay() > 0 && currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    if (!isSending) return;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isSending]);
  const isAsking = blocker.state === 'blocked';
  // The upload may end while the question stands, and then nothing is left to ask.
  useEffect(() => void (isAsking && !isUploading && blocker.proceed()), [isAsking, isUploading, blocker]);

  return (
    isAsking && (
      <Modal
        isOpen
        role="alertdialog"
        title={t('leaveQuestion')}
        onClose={blocker.reset}
        footer={
          <>
            <Button variant="outline" colorPalette="gray" onClick={blocker.reset} children={t('stay')} />
            <Button colorPalette="red" onClick={blocker.proceed} children={t('leave')} />
          </>
        }
      >
        {t('leaveHint')}
      </Modal>
    )
  );
}
