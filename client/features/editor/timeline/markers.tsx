import { useReactiveVar } from '@apollo/client/react';
import { X } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { type Marker, MAX_TIMELINE_SECONDS, MAX_TRACK_NAME_LENGTH } from '../../../../audio/core/mixer/arrangement';
import { clamp } from '../../../../audio/core/statistics';
import { useTexts } from '../../../i18n/texts';
import { CommitInput } from '../commit-input';
import { type Change, without } from '../edits/tracks';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { startDrag } from './drag';
import { gridOf } from './grid';
import { toPx } from './viewport';

const changeMarker =
  (id: string, fields: Partial<Marker>): Change =>
  (document) => ({
    ...document,
    markers: document.markers.map((marker) => (marker.id === id ? { ...marker, ...fields } : marker)),
  });

const removeMarker =
  (id: string): Change =>
  (document) => ({ ...document, markers: without(document.markers, id) });

/** Each marker begins a section, which runs to the next. */
export function Markers(): ReactNode {
  const t = useTexts(texts);
  const { store, viewport, player, isReadOnly } = useSession();
  const view = useReactiveVar(viewport.view);
  const markers = useDocument((document) => document.markers).toSorted((a, b) => a.seconds - b.seconds);
  const [renamedId, setRenamedId] = useState<string>();
  if (!markers.length) return null;
  const moved = ({ id }: Marker, seconds: number): Change =>
    changeMarker(id, { seconds: clamp(seconds, 0, MAX_TIMELINE_SECONDS) });
  const grab = (press: PointerEvent, marker: Marker): void =>
    startDrag(press, {
      onMove: (shiftPx, { altKey }) =>
        store.preview(
          press,
          moved(marker, viewport.snap(marker.seconds + shiftPx / view.pxPerSecond, store.document(), altKey)),
        ),
      onEnd: store.endGesture,
    });
  const handleKey = (event: KeyboardEvent, marker: Marker): void => {
    const { tickSeconds } = gridOf(viewport.unit(), view.pxPerSecond, store.document());
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (across) store.edit(moved(marker, marker.seconds + across * tickSeconds));
    else if (event.key === 'F2') setRenamedId(marker.id);
    else if (event.key === 'Delete' || event.key === 'Backspace') store.edit(removeMarker(marker.id));
    else return;
    event.preventDefault();
  };
  return (
    <div className="markers" role="group" aria-label={t('markers')}>
      {markers.map((marker, index) => {
        const left = toPx(view, marker.seconds);
        const right = index + 1 < markers.length ? toPx(view, markers[index + 1].seconds) : Infinity;
        if (right < 0 || left > view.widthPx) return null;
        const isRenamed = renamedId === marker.id && !isReadOnly;
        return (
          <div
            key={marker.id}
            className="marker"
            data-renamed={isRenamed ? '' : undefined}
            style={{ left: Math.max(-2, left), width: Math.min(right, view.widthPx) - Math.max(-2, left) }}
          >
            {isRenamed ? (
              <CommitInput
                autoFocus
                aria-label={t('markerName')}
                maxLength={MAX_TRACK_NAME_LENGTH}
                value={marker.name}
                onFocus={({ target }) => target.select()}
                onBlur={() => setRenamedId(undefined)}
                onCommit={(name) => store.edit(changeMarker(marker.id, { name }))}
              />
            ) : (
              <button
                title={t('markerHint')}
                onPointerDown={(press) => grab(press, marker)}
                onClick={() => player.seek(marker.seconds)}
                onDoubleClick={() => setRenamedId(marker.id)}
                onKeyDown={(event) => handleKey(event, marker)}
              >
                {marker.name || t('markers')}
              </button>
            )}
            {!isReadOnly && (
              <button
                className="marker-remove"
                aria-label={t('removeMarker', { name: marker.name })}
                onClick={() => store.edit(removeMarker(marker.id))}
              >
                <X size={12} />
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
