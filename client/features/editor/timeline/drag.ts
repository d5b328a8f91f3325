import type { PointerEvent as ReactPointerEvent } from 'react';

const CLICK_SLOP_PX = 3;

interface DragHandlers {
  /** `shiftPx` is across, and 0 while the pointer has hardly moved that way. */
  onMove?: (shiftPx: number, event: PointerEvent) => void;
  onEnd?: () => void;
  /** The pointer went up where it went down. */
  onClick?: () => void;
}

/** Follows the pointer from its press to its release. */
export function startDrag(press: ReactPointerEvent, { onMove, onEnd, onClick }: DragHandlers): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  const drag = new AbortController();
  const grabbed = press.currentTarget;
  let hasMoved = false;
  const move = (event: PointerEvent): void => {
    const shiftPx = event.clientX - press.clientX;
    hasMoved ||= Math.hypot(shiftPx, event.clientY - press.clientY) > CLICK_SLOP_PX;
    // The browser then need not find what is under the pointer at every move.
    if (hasMoved && grabbed.isConnected) grabbed.setPointerCapture(event.pointerId);
    if (hasMoved) onMove?.(Math.abs(shiftPx) > CLICK_SLOP_PX ? shiftPx : 0, event);
  };
  const end = (event: PointerEvent): void => {
    drag.abort();
    if (hasMoved) onEnd?.();
    else if (event.type === 'pointerup') onClick?.();
  };
  addEventListener('pointermove', move, drag);
  addEventListener('pointerup', end, drag);
  addEventListener('pointercancel', end, drag);
}
