import { useReactiveVar } from '@apollo/client/react';
import { HStack, Spacer, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Track } from '../../../audio/core/mixer/arrangement';
import { ToolButton } from '../../controls/tool-button';
import { useTexts } from '../../i18n/texts';
import { CommitInput } from './commit-input';
import { changeTrack } from './state/document';
import { useSession } from './state/session';
import { texts } from './texts';
import { CLIP_FIELDS, editClip } from './timeline/clip-edits';

/** Exact numbers for what the selected clip's handles do. */
export function TrackInspector(): ReactNode {
  const t = useTexts(texts);
  const { store, selectedId } = useSession();
  const selected = useReactiveVar(selectedId);
  const track = useReactiveVar(store.document).tracks.find(({ id }) => id === selected);
  return (
    <HStack
      as="section"
      aria-label={t('selectedTrack')}
      px="4"
      height="16"
      flexShrink="0"
      overflowX="auto"
      bg="bg.panel"
      borderTopWidth="1px"
    >
      {track ? (
        <TrackFields key={track.id} track={track} />
      ) : (
        <Text fontSize="xs" color="fg.subtle">
          {t('inspectorHint')}
        </Text>
      )}
    </HStack>
  );
}

function TrackFields({ track }: { track: Track }): ReactNode {
  const t = useTexts(texts);
  const { store, shelf, dialog, isReadOnly } = useSession();
  const audioSeconds = useReactiveVar(shelf.audios).get(track.audioId)?.durationSeconds;
  const edit = (fields: Partial<Track>): void => store.edit(changeTrack(track.id, fields));
  return (
    <fieldset className="inspector" disabled={isReadOnly}>
      <Text className="inspector-name" fontSize="sm" fontWeight="semibold" truncate>
        {track.name}
      </Text>
      {CLIP_FIELDS.map((field) => (
        <label key={field}>
          {t('inSeconds', { label: t(field) })}
          <CommitInput
            type="number"
            min={0}
            step="any"
            disabled={!audioSeconds}
            value={track[field].toFixed(3)}
            onCommit={(text) => edit(editClip(track, audioSeconds!, field, Number(text)))}
          />
        </label>
      ))}
      <Spacer />

      <ToolButton
        icon={Trash2}
        label={t('deleteTrack')}
        onClick={() => dialog({ kind: 'delete', trackId: track.id })}
      />
    </fieldset>
  );
}
