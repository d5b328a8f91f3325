import { useReactiveVar } from '@apollo/client/react';
import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SegmentsField } from '../../controls/fields/choices';
import { lazyDialog } from '../../controls/lazy-dialog';
import { ConfirmDialog, Modal } from '../../controls/modal';
import { useTexts } from '../../i18n/texts';
import { InputSettings } from '../recording/input-settings';
import { removeTrack, trackOf } from './edits/tracks';
import { ExportDialog, ImportedDialog } from './exchange/dialogs';
import { ShortcutSheet } from './shortcut-sheet';
import { useDocument, useSession } from './state/session';
import { texts } from './texts';
import { VersionsDialog } from './versions-dialog';

const ChannelChain = lazyDialog(async () => ({ default: (await import('./mixer/channel-chain')).ChannelChain }));
const ProjectMixDialog = lazyDialog(() => import('../automix/project-mix-dialog'));
const ClipToolDialog = lazyDialog(() => import('./inspector/clip-tool-dialog'));

export function EditorDialogs(): ReactNode {
  const { dialog, project, saver } = useSession();
  const open = useReactiveVar(dialog);
  const close = (): void => void dialog(null);
  switch (open?.kind) {
    case 'versions':
      return <VersionsDialog onClose={close} />;
    case 'shortcuts':
      return <ShortcutSheet onClose={close} />;
    case 'export':
      return <ExportDialog onClose={close} />;
    case 'imported':
      return <ImportedDialog losses={open.losses} onClose={close} />;
    case 'input':
      return <InputDialog onClose={close} />;
    case 'delete':
      return <DeleteTrackDialog trackId={open.trackId!} onClose={close} />;
    case 'chain':
      return <ChannelChain channelId={open.trackId} onClose={close} />;
    case 'automix':
      return <ProjectMixDialog projectId={project.id} saver={saver} onClose={close} />;
    case 'vocal':
    case 'key':
    case 'align':
      // Its work can end after it was closed, and must not close the dialog that is open by then.
      return <ClipToolDialog tool={open.kind} audioId={open.audioId} onClose={() => dialog() === open && close()} />;
    default:
      return null;
  }
}

function DeleteTrackDialog({ trackId, onClose }: { trackId: string; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { store } = useSession();
  const name = useDocument((document) => trackOf(document, trackId)?.name);
  // Another tab may have deleted it.
  if (name === undefined) return null;
  return (
    <ConfirmDialog
      isOpen
      onClose={onClose}
      title={t('deleteQuestion', { name })}
      confirmLabel={t('delete')}
      onConfirm={() => store.edit(removeTrack(trackId))}
    >
      {t('deleteHint')}
    </ConfirmDialog>
  );
}

function InputDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { recorder } = useSession();
  const counts = [0, 1, 2].map((value) => ({ value, label: value ? t('bars', { count: value }) : t('none') }));
  const close = (): void => {
    if (!recorder.armedId()) recorder.input.close();
    onClose();
  };
  return (
    <Modal isOpen size="md" onClose={close} title={t('input')} footer={<Button onClick={close}>{t('done')}</Button>}>
      <Stack gap="4">
        <InputSettings input={recorder.input} />
        <SegmentsField
          label={t('countIn')}
          options={counts}
          value={useReactiveVar(recorder.countInBars)}
          onChange={recorder.countInBars}
        />
      </Stack>
    </Modal>
  );
}
