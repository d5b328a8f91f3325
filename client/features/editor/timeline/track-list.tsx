import { useReactiveVar } from '@apollo/client/react';
import { DragDropContext, Draggable, Droppable, type DropResult } from '@hello-pangea/dnd';
import { GripVertical } from 'lucide-react';
import { type CSSProperties, memo, type ReactNode, useState } from 'react';
import type { Track } from '../../../../audio/core/mixer/arrangement';
import { useTexts } from '../../../i18n/texts';
import type { ShelvedAudio } from '../state/audio-shelf';
import { colorOf, moveTrack } from '../state/document';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { Lane } from './lane';
import { TrackHeader } from './track-header';

const HEIGHT_PX = 84;
const EXPANDED_HEIGHT_PX = 156;

export function TrackList(): ReactNode {
  const t = useTexts(texts);
  const { store, shelf, selectedId } = useSession();
  const { tracks } = useReactiveVar(store.document);
  const audios = useReactiveVar(shelf.audios);
  const selected = useReactiveVar(selectedId);
  const audible = new Set(tracks);
  const placeOf = (index: number): string => t('reorderAt', { place: index + 1, total: tracks.length });
  const drop = ({ draggableId, destination }: DropResult): void => {
    if (destination) store.edit(moveTrack(draggableId, destination.index));
  };
  return (
    <DragDropContext
      dragHandleUsageInstructions={t('reorderHint')}
      onDragStart={({ source }, { announce }) => announce(placeOf(source.index))}
      onDragUpdate={({ source, destination }, { announce }) => announce(placeOf((destination ?? source).index))}
      onDragEnd={(result, { announce }) => {
        announce(placeOf((result.destination ?? result.source).index));
        drop(result);
      }}
    >
      <Droppable droppableId="tracks">
        {({ innerRef, droppableProps, placeholder }) => (
          <div ref={innerRef} {...droppableProps}>
            {tracks.map((track, index) => (
              <TrackRow
                key={track.id}
                track={track}
                index={index}
                audio={audios.get(track.audioId)}
                isSelected={track.id === selected}
                isAudible={audible.has(track)}
              />
            ))}
            {placeholder}
          </div>
        )}
      </Droppable>
    </DragDropContext>
  );
}

interface TrackRowProps {
  track: Track;
  index: number;
  audio: ShelvedAudio | undefined;
  isSelected: boolean;
  isAudible: boolean;
}

const TrackRow = memo(function TrackRow({ track, index, audio, isSelected, isAudible }: TrackRowProps): ReactNode {
  const t = useTexts(texts);
  const { selectedId, isReadOnly } = useSession();
  const [isExpanded, setExpanded] = useState(false);
  const heightPx = isExpanded ? EXPANDED_HEIGHT_PX : HEIGHT_PX;
  const select = (): void => void selectedId(track.id);
  return (
    <Draggable draggableId={track.id} index={index} isDragDisabled={isReadOnly}>
      {({ innerRef, draggableProps, dragHandleProps }) => (
        <div
          ref={innerRef}
          {...draggableProps}
          className="track"
          role="group"
          aria-label={track.name}
          aria-current={isSelected}
          data-silent={isAudible ? undefined : ''}
          data-solo={track.solo ? '' : undefined}
          style={{ height: heightPx, ...draggableProps.style, ...({ '--track': colorOf(track) } as CSSProperties) }}
          onPointerDownCapture={select}
          onFocus={select}
        >
          <div className="track-header">
            <div className="track-grip" {...dragHandleProps} aria-label={dragHandleProps ? t('reorder') : undefined}>
              {dragHandleProps && <GripVertical size={14} />}
            </div>
            <TrackHeader track={track} isExpanded={isExpanded} onExpand={setExpanded} />
          </div>
          <Lane track={track} heightPx={heightPx} audio={audio} />
        </div>
      )}
    </Draggable>
  );
});
