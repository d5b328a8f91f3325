import { Heading, HStack, Kbd, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../controls/modal';
import { useTexts } from '../../i18n/texts';
import { texts as syncTexts } from '../../sync/texts';
import type { CommandName } from './commands';
import { labelOfKey, SHORTCUTS } from './shortcuts';
import { texts } from './texts';

const GESTURES = ['several', 'range', 'nudge', 'unsnap', 'point', 'take', 'wheel'] as const;

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const rows = [
    [syncTexts.t('undo'), 'Mod+Z'],
    [syncTexts.t('redo'), 'Mod+Shift+Z'],
    [t('save'), 'Mod+S'],
    ...Object.entries(SHORTCUTS).map(([name, [key]]) => [t(`command.${name as CommandName}`), key]),
  ];
  return (
    <Modal isOpen size="xl" scrollBehavior="inside" onClose={onClose} title={t('command.shortcuts')}>
      <Stack gap="4" tabIndex={0} outline="none">
        <Text color="fg.muted">{t('shortcutsHint')}</Text>
        <SimpleGrid as="dl" columns={{ base: 1, sm: 2, md: 3 }} gapX="8" gapY="2">
          {rows.map(([label, key]) => (
            <HStack key={key} justify="space-between">
              <dt>{label}</dt>
              <dd>
                <Kbd>{labelOfKey(key)}</Kbd>
              </dd>
            </HStack>
          ))}
        </SimpleGrid>
        <Heading size="sm" pt="4" borderTopWidth="1px">
          {t('gestures')}
        </Heading>
        <Stack as="ul" gap="1.5" color="fg.muted">
          {GESTURES.map((gesture) => (
            <li key={gesture}>{t(`gesture.${gesture}`)}</li>
          ))}
        </Stack>
      </Stack>
    </Modal>
  );
}
