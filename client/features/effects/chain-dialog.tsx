import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { Modal } from '../../controls/modal';
import { useTexts } from '../../i18n/texts';
import { PresetPicker } from '../presets/preset-picker';
import { SavePresetDialog } from '../presets/save-preset-dialog';
import { ChainEditor, type ChainEditorProps } from './chain-editor';
import { texts } from './texts';

interface ChainDialogProps extends ChainEditorProps {
  /** The track's. */
  name: string;
  onClose: () => void;
}

/** A track's chain. It is open for as long as it is mounted. */
export function ChainDialog({ name, onClose, ...editor }: ChainDialogProps): ReactNode {
  const t = useTexts(texts);
  const [isSaving, setSaving] = useState(false);
  const { chain, onChange } = editor;
  const footer = (
    <>
      <Text flex="1" fontSize="sm" color="fg.muted">
        {t('count', { count: chain.length })}
      </Text>
      <Button variant="outline" colorPalette="gray" disabled={chain.length === 0} onClick={() => setSaving(true)}>
        {t('saveAsPreset')}
      </Button>
      <Button onClick={onClose}>{t('done')}</Button>
    </>
  );
  return (
    <Modal
      isOpen
      size="xl"
      scrollBehavior="inside"
      onClose={onClose}
      title={t('dialogTitle', { name })}
      footer={footer}
    >
      <Stack gap="4">
        <Flex justify="space-between" align="center" gap="3" wrap="wrap">
          <Text color="fg.muted">{t('dialogHint')}</Text>
          <Flex align="center" gap="3">
            <Text fontSize="xs" color="fg.muted">
              {t('quickLoad')}
            </Text>
            <PresetPicker chain={chain} onLoad={(loaded) => onChange(loaded, { isGesture: false })} />
          </Flex>
        </Flex>
        <ChainEditor {...editor} />
      </Stack>
      <SavePresetDialog chain={chain} isOpen={isSaving} onClose={() => setSaving(false)} />
    </Modal>
  );
}
