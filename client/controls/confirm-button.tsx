import { Button, type ButtonProps, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action';
import { useTexts } from '../i18n/texts';
import { ConfirmDialog } from './modal';
import { texts } from './texts';

interface ConfirmButtonProps extends ButtonProps {
  question: string;
  consequence: string;
  confirmLabel: string;
  cancelLabel?: string;
  onConfirm: () => Promise<unknown>;
}

/** A button that asks first, then runs its action and reports a failure. */
export function ConfirmButton({
  question,
  consequence,
  confirmLabel,
  cancelLabel,
  onConfirm,
  ...button
}: ConfirmButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const [run, isRunning] = useAction(onConfirm);
  return (
    <>
      <Button
        size="sm"
        variant="outline"
        colorPalette="gray"
        loading={isRunning}
        onClick={() => setAsking(true)}
        {...button}
      />
      <ConfirmDialog
        isOpen={isAsking}
        onClose={() => setAsking(false)}
        title={question}
        confirmLabel={confirmLabel}
        cancelLabel={cancelLabel}
        onConfirm={() => run()}
      >
        <Text color="fg.muted">{consequence}</Text>
      </ConfirmDialog>
    </>
  );
}

interface DeleteButtonProps extends Omit<ConfirmButtonProps, 'confirmLabel'> {
  /** Of what it deletes. */
  name: string;
}

export function DeleteButton({ name, ...button }: DeleteButtonProps): ReactNode {
  const t = useTexts(texts);
  const label = t('deleteNamed', { name });
  return (
    <ConfirmButton
      px="0"
      variant="ghost"
      color="fg.muted"
      title={label}
      aria-label={label}
      confirmLabel={t('delete')}
      {...button}
    >
      <Trash2 />
    </ConfirmButton>
  );
}
