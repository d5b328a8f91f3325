import { chakra, Circle, Text } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { useTexts } from '../../i18n/texts';
import { type FileChoice, FileInput } from './file-button';
import { texts } from '../texts';

interface DropZoneProps extends FileChoice {
  /** What goes here. */
  label: string;
  hint: string;
  /** Takes a drop in place of `onFiles`, where folders are welcome. */
  onTransfer?: (transfer: DataTransfer) => void;
}

export function DropZone({ label, hint, onTransfer, ...choice }: DropZoneProps): ReactNode {
  const t = useTexts(texts);
  const [isDraggedOver, setDraggedOver] = useState(false);

  const handleDrag = (event: DragEvent): void => {
    event.preventDefault();
    setDraggedOver(event.type === 'dragover');
    const { files } = event.dataTransfer;
    if (event.type !== 'drop' || !files.length) return;
    if (onTransfer) onTransfer(event.dataTransfer);
    else choice.onFiles([...files]);
  };
  return (
    <chakra.label
      position="relative"
      display="flex"
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      gap="1"
      flex="1"
      minHeight="44"
      p="4"
      textAlign="center"
      cursor="pointer"
      borderWidth="1px"
      borderStyle="dashed"
      borderRadius="l2"
      borderColor={isDraggedOver ? 'accent.solid' : 'border.emphasized'}
      bg={isDraggedOver ? 'accent.subtle' : 'bg.subtle'}
      transition="background 0.15s, border-color 0.15s"
      _hover={{ borderColor: 'accent.solid' }}
      css={{ '&:has(:focus-visible)': { outline: '2px solid', outlineColor: 'accent.focusRing' } }}
      onDragOver={handleDrag}
      onDragLeave={handleDrag}
      onDrop={handleDrag}
    >
      <Circle size="10" mb="2" bg="accent.subtle" color="accent.fg">
        <Upload size={18} />
      </Circle>
      <Text as="span" fontWeight="medium">
        {t('dropHere', { label })}
      </Text>
      <Text as="span" fontSize="xs" color="fg.subtle">
        {hint}
      </Text>
      <FileInput srOnly aria-label={label} {...choice} />
    </chakra.label>
  );
}
