import { useReactiveVar } from '@apollo/client/react';
import { DragDropContext, Draggable, Droppable, type DropResult } from '@hello-pangea/dnd';
import { GripVertical } from 'lucide-react';
import { type CSSProperties, memo, type ReactNode, type RefCallback, useCallback, useState } from 'react';
import { useTexts } from '../../../i18n/texts';
import { colorOf, moveTrack, trackOf } from '../edits/tracks';
import { useTrackRows } from '../mixer/track-controls';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { Lane } from './lane';
import { TrackExtras } from './track-extras';
import { TrackHeader } from './track-header';

/** Rows this near to the visible ones are drawn already. */
const SIGHT_MARGIN = '200px';

export function TrackList(): ReactNode {
  const t = useTexts(texts);
  const { store, selectedId, expandedIds } = useSession();
  const rows = useTrackRows();
  const selected = useReactiveVar(selectedId);
  const expanded = useReactiveVar(expandedIds);
  const placeOf = (index: number): string => t('reorderAt', { place: index + 1, total: rows.length });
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
            {rows.map(({ id, isAudible }, index) => (
              <TrackRow
                key={id}
                {...{ id, index, isAudible }}
                isSelected={id === selected}
                isExpanded={expanded.includes(id)}
              />
            ))}
            {placeholder}
          </div>
        )}
      </Droppable>
    </DragDropContext>
  );
}

function useSight(): [watch: RefCallback<HTMLElement>, isInSight: boolean] {
  const [isInSight, setInSight] = useState(false);
  const watch = useCallback((element: HTMLElement | null) => {
    const options = { root: element!.closest('.timeline-rows'), rootMargin: SIGHT_MARGIN };
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)!.isIntersecting), options);
    observer.observe(element!);
    return () => observer.disconnect();
  }, []);
  return [watch, isInSight];
}

interface TrackRowProps {
  id: string;
  index: number;
  isSelected: boolean;
  isAudible: boolean;
  isExpanded: boolean;
}

const TrackRow = memo(function TrackRow({ id, index, isSelected, isAudible, isExpanded }: TrackRowProps): ReactNode {
  const t = useTexts(texts);
  const { selectedId, isReadOnly } = useSession();
  const track = useDocument((document) => trackOf(document, id));
  const [watch, isInSight] = useSight();
  if (!track) return null;
  const select = (): void => void selectedId(id);
  return (
    <Draggable draggableId={id} index={index} isDragDisabled={isReadOnly}>
      {({ innerRef, draggableProps, dragHandleProps }) => (
        <div
          ref={innerRef}
          {...draggableProps}
          className="track"
          role="group"
          aria-label={track.name}
          aria-current={isSelected}
          data-track={track.kind}
          data-silent={isAudible ? undefined : ''}
          data-solo={track.solo ? '' : undefined}
          style={{ ...draggableProps.style, ...({ '--track': colorOf(track) } as CSSProperties) }}
          onPointerDownCapture={select}
          onFocus={select}
        >
          <div className="track-main" ref={watch}>
            <div className="track-header">
              <div className="track-grip" {...dragHandleProps} aria-label={dragHandleProps ? t('reorder') : undefined}>
                {dragHandleProps && <GripVertical size={14} />}
              </div>
              <TrackHeader track={track} isExpanded={isExpanded} />
            </div>
            <Lane track={track} isInSight={isInSight || isSelected} />
          </div>
          {isExpanded && <TrackExtras track={track} />}
        </div>
      )}
    </Draggable>
  );
});
