import { useReactiveVar } from '@apollo/client/react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { type Lane, MAX_TIMELINE_SECONDS, newId, type Point } from '../../../../audio/core/mixer/arrangement';
import { inTimeOrder, valueAt } from '../../../../audio/core/mixer/automation';
import { clamp } from '../../../../audio/core/statistics';
import { useTexts } from '../../../i18n/texts';
import { removePoint, setPoint } from '../edits/lanes';
import { NO_SELECTION, useSession } from '../state/session';
import { texts } from '../texts';
import { secondsAt } from './clip-gestures';
import { startDrag } from './drag';
import { formatClock, gridOf } from './grid';
import type { LaneScale } from './lane-scale';
import { toPx, toSeconds } from './viewport';

const HEIGHT_PX = 64;
const MARGIN_PX = 6;
const CURVE_STEP_PX = 6;
/** With more on the screen, they are too close to grab, and only their line is drawn. */
const MOST_HANDLES = 250;
const KEY_PLACE_STEP = 0.01;
const FINE_STEP_SECONDS = 0.01;

export function AutomationLane({
  channelId,
  lane,
  scale,
}: {
  channelId: string | null;
  lane: Lane;
  scale: LaneScale;
}): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  const { store, viewport, isReadOnly } = session;
  const view = useReactiveVar(viewport.view);
  const svg = useRef<SVGSVGElement>(null);
  const [shownId, setShownId] = useState<string>();
  /** The points that the last two presses found. A double click that made its point does not delete it. */
  const pressedIds = useRef<(string | undefined)[]>([]);
  const points = useMemo(() => inTimeOrder(lane.points), [lane]);
  const yOf = (value: number): number =>
    MARGIN_PX + (1 - clamp(scale.placeOf(value), 0, 1)) * (HEIGHT_PX - 2 * MARGIN_PX);
  const visible = points.filter(
    ({ seconds }) => seconds >= toSeconds(view, 0) && seconds <= toSeconds(view, view.widthPx),
  );
  const between = Array.from({ length: Math.ceil(view.widthPx / CURVE_STEP_PX) + 1 }, (_, step) => {
    const seconds = toSeconds(view, step * CURVE_STEP_PX);
    return { id: '', seconds, value: points.length ? valueAt(points, seconds, scale.curve) : scale.resting };
  });
  const line = inTimeOrder([...visible, ...between]).map(
    ({ seconds, value }) => `${toPx(view, seconds).toFixed(1)},${yOf(value).toFixed(1)}`,
  );

  function pointAt(id: string, pointer: Pick<PointerEvent, 'clientX' | 'clientY' | 'altKey'>): Point {
    const place =
      1 - (pointer.clientY - svg.current!.getBoundingClientRect().top - MARGIN_PX) / (HEIGHT_PX - 2 * MARGIN_PX);
    const seconds = secondsAt(session, pointer);
    const snapped =
      viewport.unit() === 'bars' ? viewport.snap(seconds, store.document(), pointer.altKey) : +seconds.toFixed(3);
    return { id, seconds: Math.min(MAX_TIMELINE_SECONDS, snapped), value: scale.valueAt(place) };
  }
  function grab(press: PointerEvent, grabbed?: Point): void {
    if (press.button !== 0) return;
    const point = grabbed ?? pointAt(newId(), press);
    pressedIds.current = [grabbed?.id, pressedIds.current[0]];
    // Or Delete would take the clip that was selected before.
    session.selection(NO_SELECTION);
    const focus = (): void =>
      void requestAnimationFrame(() =>
        svg.current
          ?.querySelector<SVGElement>(`[data-point="${CSS.escape(point.id)}"]`)
          ?.focus({ preventScroll: true }),
      );
    setShownId(point.id);
    startDrag(press, {
      onMove: (shiftPx, pointer) =>
        store.preview(
          press,
          setPoint(channelId, lane.id, { ...pointAt(point.id, pointer), ...(!shiftPx && { seconds: point.seconds }) }),
        ),
      onEnd() {
        store.endGesture();
        focus();
      },
      // Not on the press, so that a finger that begins to scroll the tracks adds nothing.
      onClick() {
        store.edit(setPoint(channelId, lane.id, point));
        focus();
      },
    });
  }
  function handleKey(event: KeyboardEvent, point: Point): void {
    const [across, up] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key] ?? [];
    const isRemoval = event.key === 'Delete' || event.key === 'Backspace';
    if (across === undefined && !isRemoval) return;
    event.preventDefault();
    if (isRemoval) return void store.edit(removePoint(channelId, lane.id, point.id));
    const stepSeconds = event.shiftKey
      ? FINE_STEP_SECONDS
      : gridOf(viewport.unit(), view.pxPerSecond, store.document()).tickSeconds;
    let { value } = point;
    for (let steps = 1; up && value === point.value && steps * KEY_PLACE_STEP <= 1; steps++)
      value = scale.valueAt(scale.placeOf(point.value) + up * steps * KEY_PLACE_STEP);
    store.drag(
      setPoint(channelId, lane.id, {
        ...point,
        value,
        seconds: clamp(point.seconds + across! * stepSeconds, 0, MAX_TIMELINE_SECONDS),
      }),
    );
  }

  const shown = visible.find(({ id }) => id === shownId);
  return (
    <svg
      className="automation"
      ref={svg}
      height={HEIGHT_PX}
      data-empty={points.length ? undefined : ''}
      onPointerDown={(press) => isReadOnly || grab(press)}
      onPointerLeave={() => setShownId(undefined)}
    >
      <line x2="100%" y1={yOf(scale.resting)} y2={yOf(scale.resting)} />
      <polyline points={line.join(' ')} />
      {visible.length <= MOST_HANDLES &&
        visible.map((point) => (
          <circle
            key={point.id}
            role="slider"
            data-point={point.id}
            tabIndex={0}
            aria-label={t('pointAt', { time: formatClock(point.seconds) })}
            aria-valuenow={Math.round(100 * scale.placeOf(point.value))}
            aria-valuetext={scale.format(point.value)}
            cx={toPx(view, point.seconds)}
            cy={yOf(point.value)}
            r={4}
            onPointerEnter={() => setShownId(point.id)}
            onFocus={() => setShownId(point.id)}
            onPointerDown={(press) => grab(press, point)}
            onDoubleClick={() =>
              pressedIds.current[1] === point.id && store.edit(removePoint(channelId, lane.id, point.id))
            }
            onKeyDown={(event) => handleKey(event, point)}
            onKeyUp={store.endGesture}
          />
        ))}
      {shown && (
        <text
          x={Math.min(toPx(view, shown.seconds) + 10, view.widthPx - 70)}
          y={yOf(shown.value) + (yOf(shown.value) > HEIGHT_PX / 2 ? -8 : 16)}
        >
          {scale.format(shown.value)}
        </text>
      )}
      {!points.length && (
        <text className="hint" x={12} y={yOf(scale.resting) > HEIGHT_PX / 2 ? 18 : HEIGHT_PX - 10}>
          {t('gesture.point')}
        </text>
      )}
    </svg>
  );
}
