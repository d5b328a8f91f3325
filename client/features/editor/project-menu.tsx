import { IconButton, Menu, Portal } from '@chakra-ui/react';
import { Copy, Ellipsis, FileOutput, History, Keyboard, type LucideIcon, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '../../api/use-action';
import { useTexts } from '../../i18n/texts';
import { duplicateProject } from '../projects/duplicate';
import { texts as exchangeTexts } from './exchange/texts';
import { useHasClips, useSession } from './state/session';
import { texts } from './texts';

export function ProjectMenu(): ReactNode {
  const t = useTexts(texts);
  const { project, store, saver, dialog, isReadOnly } = useSession();
  const hasClips = useHasClips();
  const navigate = useNavigate();
  const [duplicate, isDuplicating] = useAction(async () => {
    await saver.savedRevision();
    await navigate(`/daw/pro/${await duplicateProject({ id: project.id, title: store.document().title })}`);
  });
  const items: [icon: LucideIcon, label: string, onClick: () => unknown, isDisabled?: boolean][] = [
    [WandSparkles, t('automix'), () => dialog({ kind: 'automix' }), isReadOnly || !hasClips],
    [History, t('versions'), () => dialog({ kind: 'versions' })],
    [Copy, t('duplicateProject'), () => duplicate()],
    [FileOutput, exchangeTexts.t('export'), () => dialog({ kind: 'export' })],
    [Keyboard, t('command.shortcuts'), () => dialog({ kind: 'shortcuts' })],
  ];
  return (
    <Menu.Root lazyMount>
      <Menu.Trigger asChild>
        <IconButton
          size="xs"
          variant="outline"
          colorPalette="gray"
          loading={isDuplicating}
          title={t('projectMenu')}
          aria-label={t('projectMenu')}
        >
          <Ellipsis />
        </IconButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {items.map(([Icon, label, onClick, isDisabled]) => (
              <Menu.Item key={label} value={label} disabled={isDisabled} onSelect={onClick}>
                <Icon size={16} />
                {label}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
