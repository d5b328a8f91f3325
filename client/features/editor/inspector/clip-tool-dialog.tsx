import { type ReactNode, useEffect, useState } from 'react';
import { AlignDialog } from '../../vocal/align-dialog';
import { KeyDialog } from '../../vocal/key-dialog';
import { VocalDialog } from '../../vocal/vocal-dialog';
import { changeClips, placeClips } from '../edits/clips';
import { type ClipTool, useSession } from '../state/session';

interface ClipToolDialogProps {
  tool: ClipTool;
  audioId: string;
  onClose: () => void;
}

/** One of the vocal tools, on the clips that were selected when it opened. */
export default function ClipToolDialog({ tool, ...dialog }: ClipToolDialogProps): ReactNode {
  const { store, selection, shelf, player } = useSession();
  const [{ clipIds }] = useState(selection);
  // The dialogs have players of their own.
  useEffect(() => void player.pause(), [player]);
  if (tool === 'align') {
    const references = store.document().tracks.flatMap(({ name, clips }) => {
      const sounds = clips.filter(
        ({ audioId }) => audioId !== dialog.audioId && 'peaks' in (shelf.audios().get(audioId)?.outline ?? {}),
      );
      return sounds
        .filter((clip, index) => sounds.findIndex(({ audioId }) => audioId === clip.audioId) === index)
        .map((clip) => ({ ...clip, name, zeroSeconds: clip.startSeconds - clip.trimStartSeconds }));
    });
    const place = (seconds: number): unknown => store.edit(placeClips(clipIds, seconds, shelf.secondsOf));
    return <AlignDialog {...dialog} references={references} onPlaced={place} />;
  }
  // Another tab may have given a clip other audio since.
  const replace = (audioId: string): unknown =>
    store.edit(changeClips(clipIds, (clip) => (clip.audioId === dialog.audioId ? { audioId } : {})));
  const Dialog = tool === 'key' ? KeyDialog : VocalDialog;
  return <Dialog {...dialog} onTreated={replace} />;
}
