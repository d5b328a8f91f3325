import { useReactiveVar } from '@apollo/client/react';
import { Button } from '@chakra-ui/react';
import { AlignStartVertical, MicVocal, Music } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CLIP_GAIN_RANGE_DB, MAX_TIMELINE_SECONDS } from '../../../../audio/core/mixer/arrangement';
import { useTexts } from '../../../i18n/texts';
import { NumberInput } from '../commit-input';
import { CLIP_FIELDS, editClip } from '../edits/clip-shape';
import { changeClips, clipsOf } from '../edits/clips';
import { useDerived, useSession } from '../state/session';
import { texts } from '../texts';

const CLIP_TOOLS = [
  { kind: 'vocal', Icon: MicVocal },
  { kind: 'key', Icon: Music },
  { kind: 'align', Icon: AlignStartVertical },
] as const;

/** Of several clips it shows the first's fades and gain, and sets them on all. */
export function ClipFields({ clipIds }: { clipIds: string[] }): ReactNode {
  const t = useTexts(texts);
  const { store, shelf } = useSession();
  const audios = useReactiveVar(shelf.audios);
  const { clip, count, name, isOneFile } = useDerived((document) => {
    const clips = clipsOf(document, clipIds);
    return {
      clip: clips.at(0),
      count: clips.length,
      isOneFile: clips.every(({ audioId }) => audioId === clips[0].audioId),
      name: document.tracks.find((track) => track.clips.includes(clips[0]))?.name,
    };
  });
  if (!clip) return null;
  const { audioId } = clip;
  const hasTools = isOneFile && 'peaks' in (audios.get(audioId)?.outline ?? {});
  return (
    <>
      <b className="inspector-name">{count > 1 ? t('clipCount', { count }) : name}</b>
      {CLIP_FIELDS.filter((field) => count === 1 || field.startsWith('fade')).map((field) => (
        <label key={field}>
          {t('inSeconds', { label: t(field) })}
          <NumberInput
            min={0}
            max={MAX_TIMELINE_SECONDS}
            disabled={!shelf.secondsOf(clip.audioId)}
            value={clip[field].toFixed(3)}
            onCommit={(seconds) =>
              store.edit(changeClips(clipIds, (one) => editClip(one, shelf.secondsOf(one.audioId), field, seconds)))
            }
          />
        </label>
      ))}
      <label>
        {t('clipGain')}
        <NumberInput
          {...CLIP_GAIN_RANGE_DB}
          value={clip.gainDb.toFixed(1)}
          onCommit={(gainDb) => store.edit(changeClips(clipIds, () => ({ gainDb })))}
        />
      </label>
      {hasTools && <ClipTools audioId={audioId} />}
    </>
  );
}

/** Not rendered again at each step of a drag, as the fields are. */
const ClipTools = memo(function ClipTools({ audioId }: { audioId: string }): ReactNode {
  const t = useTexts(texts);
  const { dialog } = useSession();
  return CLIP_TOOLS.map(({ kind, Icon }) => (
    <Button
      key={kind}
      size="xs"
      variant="outline"
      colorPalette="gray"
      flexShrink="0"
      onClick={() => dialog({ kind, audioId })}
    >
      <Icon />
      {t(`clipTool.${kind}`)}
    </Button>
  ));
});
