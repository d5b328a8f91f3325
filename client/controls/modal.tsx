import { Button, CloseButton, Dialog, Portal } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useTexts } from '../i18n/texts';
import { texts } from './texts';

interface ModalProps extends Pick<Dialog.RootProps, 'size' | 'role' | 'scrollBehavior'> {
  isOpen: boolean;
  onClose: () => void;
  title: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** Its body is mounted only while it is open, so a form inside starts fresh each time. */
export function Modal({ isOpen, onClose, title, footer, children, size = 'sm', ...root }: ModalProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Dialog.Root open={isOpen} onOpenChange={onClose} size={size} {...root} placement="center" lazyMount unmountOnExit>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="4">
          <Dialog.Content>
            <Dialog.Header pe="12">
              <Dialog.Title>{title}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body pb={footer ? '2' : '6'}>{children}</Dialog.Body>
            {footer && (
              <Dialog.Footer pb="5" {...(root.scrollBehavior === 'inside' && { pt: '4', borderTopWidth: '1px' })}>
                {footer}
              </Dialog.Footer>
            )}
            <Dialog.CloseTrigger asChild top="4" insetEnd="4">
              <CloseButton size="sm" colorPalette="gray" aria-label={t('close')} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}

interface ConfirmDialogProps extends Pick<ModalProps, 'isOpen' | 'onClose' | 'title' | 'children'> {
  confirmLabel: string;
  cancelLabel?: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ confirmLabel, cancelLabel, onConfirm, ...modal }: ConfirmDialogProps): ReactNode {
  const t = useTexts(texts);
  const confirm = (): void => {
    modal.onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button variant="outline" colorPalette="gray" onClick={modal.onClose}>
        {cancelLabel ?? t('cancel')}
      </Button>
      <Button colorPalette="red" onClick={confirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return <Modal {...modal} role="alertdialog" footer={footer} />;
}
