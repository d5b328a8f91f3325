import { useReactiveVar } from '@apollo/client/react';
import { lazy, type ReactNode, Suspense } from 'react';
import { ConfirmDialog } from '../../controls/modal';
import { useTexts } from '../../i18n/texts';
import { RenderDialog } from './render-dialog';
import { changeMaster, changeTrack, removeTrack } from './state/document';
import { useSession } from './state/session';
import { texts } from './texts';

const ChainDialog = lazy(async () => ({ default: (await import('../effects/chain-dialog')).ChainDialog }));

export function EditorDialogs(): ReactNode {
  const t = useTexts(texts);
  const { store, player, dialog } = useSession();
  const open = useReactiveVar(dialog);
  const { tracks, master } = useReactiveVar(store.document);
  const close = (): void => void dialog(null);
  if (!open) return null;
  if (open.kind === 'render') return <RenderDialog onClose={close} />;

  const track = tracks.find(({ id }) => id === open.trackId);
  // Another tab may have deleted it.
  if (open.trackId && !track) return null;
  if (track && open.kind === 'delete') {
    return (
      <ConfirmDialog
        isOpen
        onClose={close}
        title={t('deleteQuestion', { name: track.name })}
        confirmLabel={t('delete')}
        onConfirm={() => store.edit(removeTrack(track.id))}
      >
        {t('deleteHint')}
      </ConfirmDialog>
    );
  }
  const reductionDb = (itemId: string): number | undefined =>
    (track ? player.meters?.tracks[track.id] : player.meters?.master)?.reductionsDb[itemId];
  return (
    <Suspense>
      <ChainDialog
        name={track?.name ?? t('master')}
        chain={(track ?? master).fxChain}
        live={{ reductionDb }}
        onChange={(fxChain, { isGesture }) => {
          store.drag(track ? changeTrack(track.id, { fxChain }) : changeMaster({ fxChain }));
          if (!isGesture) store.endGesture();
        }}
        onClose={close}
      />
    </Suspense>
  );
}
