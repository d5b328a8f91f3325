import { useReactiveVar } from '@apollo/client/react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { MAX_TIMELINE_SECONDS, SHORTEST_LOOP_SECONDS } from '../../../../audio/core/mixer/arrangement';
import { useTexts } from '../../../i18n/texts';
import { loopOver } from '../commands';
import { useDerived, useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { clamp } from '../../../../audio/core/statistics';
import { startDrag } from './drag';
import { formatClock, type Grid, gridOf } from './grid';
import { toPx, toSeconds, type View } from './viewport';

function useGrid(): [Grid, View] {
  const { viewport } = useSession();
  const meter = useDerived(({ bpm, timeSignature }) => ({ bpm, timeSignature }));
  const view = useReactiveVar(viewport.view);
  return [gridOf(useReactiveVar(viewport.unit), view.pxPerSecond, meter), view];
}

/** The multiples of a step that are on the screen. */
function marks(view: View, stepSeconds: number): number[] {
  const first = Math.floor(toSeconds(view, 0) / stepSeconds);
  const length = Math.ceil(view.widthPx / view.pxPerSecond / stepSeconds) + 1;
  return Array.from({ length }, (_, index) => (first + index) * stepSeconds);
}

const lines = (view: View, stepSeconds: number, fromY: number, toY: number): string =>
  marks(view, stepSeconds)
    .map((seconds) => `M${Math.round(toPx(view, seconds)) + 0.5} ${fromY}V${toY}`)
    .join('');

const arrowDirection = ({ key }: KeyboardEvent): number => ({ ArrowLeft: -1, ArrowRight: 1 })[key] ?? 0;

/** Behind the lanes. */
export function GridLines(): ReactNode {
  const [grid, view] = useGrid();
  return (
    <svg className="over-lanes grid-lines" viewBox={`0 0 ${view.widthPx} 1`} preserveAspectRatio="none" aria-hidden>
      <path d={lines(view, grid.tickSeconds, 0, 1)} opacity={0.4} />
      <path d={lines(view, grid.labelSeconds, 0, 1)} />
    </svg>
  );
}

export function Ruler(): ReactNode {
  const t = useTexts(texts);
  const { player, viewport, store } = useSession();
  const [grid, view] = useGrid();
  const region = useDocument(({ loop }) => loop);
  const [hoverPx, setHoverPx] = useState<number | null>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const pxAt = ({ clientX }: { clientX: number }): number => clientX - ruler.current!.getBoundingClientRect().left;
  const snappedAt = (event: { clientX: number; altKey: boolean }): number =>
    Math.max(0, viewport.snap(toSeconds(viewport.view(), pxAt(event)), store.document(), event.altKey));

  const seek = (event: { clientX: number }): void => {
    const seconds = toSeconds(viewport.view(), pxAt(event));
    player.seek(clamp(seconds, 0, MAX_TIMELINE_SECONDS));
  };
  const setLoop = (anchorSeconds: number, otherSeconds: number): void => {
    const [fromSeconds, toSeconds] = [anchorSeconds, otherSeconds]
      .map((edge) => clamp(edge, 0, MAX_TIMELINE_SECONDS))
      .sort((a, b) => a - b);
    if (toSeconds - fromSeconds > SHORTEST_LOOP_SECONDS) store.drag(loopOver({ fromSeconds, toSeconds }));
  };
  const dragLoop = (press: PointerEvent, anchorSeconds: number): void =>
    startDrag(press, {
      onMove: (_, event) => setLoop(anchorSeconds, snappedAt(event)),
      onEnd: store.endGesture,
      onClick: () => seek(press),
    });

  return (
    <div
      className="ruler"
      ref={ruler}
      onPointerDown={(press) => dragLoop(press, snappedAt(press))}
      onPointerMove={(event) => setHoverPx(pxAt(event))}
      onPointerLeave={() => setHoverPx(null)}
    >
      <svg aria-hidden>
        <path d={lines(view, grid.tickSeconds, 27, 32) + lines(view, grid.labelSeconds, 10, 32)} />
        {marks(view, grid.labelSeconds).map((seconds) => (
          <text key={seconds} x={toPx(view, seconds) + 5} y={21}>
            {grid.label(seconds)}
          </text>
        ))}
      </svg>
      <PositionSlider stepSeconds={grid.tickSeconds} lengthSeconds={view.lengthSeconds} />
      {region?.on &&
        (['startSeconds', 'endSeconds'] as const).map((edge) => {
          const otherSeconds = region[edge === 'startSeconds' ? 'endSeconds' : 'startSeconds'];
          return (
            <div
              key={edge}
              className="loop-marker"
              data-edge={edge}
              role="slider"
              tabIndex={0}
              aria-label={t(`loop.${edge}`)}
              aria-valuenow={region[edge]}
              aria-valuemax={Math.max(view.lengthSeconds, region.endSeconds)}
              aria-valuetext={formatClock(region[edge])}
              style={{ left: toPx(view, region[edge]) }}
              onPointerDown={(press) => dragLoop(press, otherSeconds)}
              onKeyDown={(event) => setLoop(otherSeconds, region[edge] + arrowDirection(event) * grid.tickSeconds)}
              onKeyUp={store.endGesture}
            />
          );
        })}
      {hoverPx !== null && (
        <div className="ruler-tip" style={{ left: Math.min(hoverPx + 10, view.widthPx - 76) }}>
          {formatClock(Math.max(0, toSeconds(view, hoverPx)))}
        </div>
      )}
    </div>
  );
}

/** The ruler as the keyboard and screen readers meet it. */
function PositionSlider({ stepSeconds, lengthSeconds }: { stepSeconds: number; lengthSeconds: number }): ReactNode {
  const t = useTexts(texts);
  const { player, viewport } = useSession();
  const seconds = useReactiveVar(player.positionSeconds);
  const move = (event: KeyboardEvent): void => {
    const jump = { Home: 0, End: lengthSeconds }[event.key];
    if (jump === undefined && !arrowDirection(event)) return;
    event.preventDefault();
    player.seek(jump ?? clamp(seconds + arrowDirection(event) * stepSeconds, 0, lengthSeconds));
    viewport.reveal(player.positionSeconds());
  };
  return (
    <div
      className="ruler-position"
      role="slider"
      tabIndex={0}
      title={t('rulerHint')}
      aria-label={t('position')}
      aria-valuenow={Math.floor(seconds)}
      aria-valuemax={Math.ceil(lengthSeconds)}
      aria-valuetext={formatClock(Math.floor(seconds))}
      onKeyDown={move}
    />
  );
}
