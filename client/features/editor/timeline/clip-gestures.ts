// What the pointer and the keys do on a clip, or on the empty part of a lane.
import type { KeyboardEvent, PointerEvent } from 'react';
import { type Clip, isBus, MAX_TIMELINE_SECONDS } from '../../../../audio/core/mixer/arrangement';
import { countWhile } from '../../../../audio/core/mixer/automation';
import { clamp } from '../../../../audio/core/statistics';
import { type ClipField, dragClip, slipClip } from '../edits/clip-shape';
import { changeClips, moveClips, type Stretch } from '../edits/clips';
import { type EditorSession, NO_SELECTION } from '../state/session';
import { startDrag } from './drag';
import { gridOf } from './grid';
import { toSeconds } from './viewport';

const FINE_STEP_SECONDS = 0.01;

type Pointer = Pick<PointerEvent, 'clientX' | 'clientY' | 'altKey'>;

/** Every lane begins where the ruler does. */
export function secondsAt({ viewport }: EditorSession, { clientX }: Pick<Pointer, 'clientX'>): number {
  const { left } = document.querySelector('.ruler')!.getBoundingClientRect();
  return clamp(toSeconds(viewport.view(), clientX - left), 0, MAX_TIMELINE_SECONDS);
}

/** The index of the track under the pointer, or of the nearest. */
function rowAt({ clientY }: Pointer): number {
  const rows = document.querySelectorAll('[data-track]');
  return Math.max(0, countWhile(rows, clientY, (row) => row.getBoundingClientRect().top) - 1);
}

/** A range snaps only to bars, since a breath lies between any two marks of the clock. */
export function stretchBetween(session: EditorSession, from: Pointer, to: Pointer): Stretch {
  const { viewport, store } = session;
  const edges = [from, to].map((pointer) => {
    const seconds = secondsAt(session, pointer);
    return viewport.unit() === 'bars' ? viewport.snap(seconds, store.document(), to.altKey) : seconds;
  });
  return { fromSeconds: Math.min(...edges), toSeconds: Math.max(...edges) };
}

/** A finger has no wheel to scroll with, so it drags the timeline, unless it is on something selected. */
function scrollOrTap({ viewport }: EditorSession, press: PointerEvent, onClick: () => void): void {
  const { scrollPx } = viewport.view();
  startDrag(press, { onMove: (shiftPx) => viewport.update({ scrollPx: scrollPx - shiftPx }), onClick });
}

/** A drag selects a range, and a click moves the playhead. */
export function grabLane(session: EditorSession, press: PointerEvent): void {
  const { store, selection, player } = session;
  const onClick = (): void => {
    selection(NO_SELECTION);
    player.seek(secondsAt(session, press));
  };
  if (press.pointerType === 'touch' && session.tool() !== 'range') return scrollOrTap(session, press, onClick);
  const firstRow = rowAt(press);
  startDrag(press, {
    onMove: (_, pointer) => {
      const rows = [firstRow, rowAt(pointer)];
      const trackIds = store
        .document()
        .tracks.slice(Math.min(...rows), Math.max(...rows) + 1)
        .map(({ id }) => id);
      selection({ clipIds: [], range: { trackIds, ...stretchBetween(session, press, pointer) } });
    },
    onClick,
  });
}

/** The clips that a gesture on this one applies to. */
function selectFor({ selection }: EditorSession, { id }: Clip): string[] {
  return selection().clipIds.includes(id) ? selection().clipIds : selection({ clipIds: [id], range: null }).clipIds;
}

function toggleSelected({ selection }: EditorSession, { id }: Clip): void {
  const { clipIds } = selection();
  selection({
    range: null,
    clipIds: clipIds.includes(id) ? clipIds.filter((other) => other !== id) : [...clipIds, id],
  });
}

export function grabClip(session: EditorSession, clip: Clip, press: PointerEvent): void {
  const { store, viewport, shelf, selection, player } = session;
  if (press.button !== 0 || session.tool() === 'range') return;
  if (press.shiftKey || press.ctrlKey || press.metaKey) {
    const selectRange = (_: number, pointer: Pointer): void => {
      const { id } = store.document().tracks[rowAt(press)];
      selection({ clipIds: [], range: { trackIds: [id], ...stretchBetween(session, press, pointer) } });
    };
    return startDrag(press, { onMove: selectRange, onClick: () => toggleSelected(session, clip) });
  }
  const onClick = (): void => {
    selection({ clipIds: [clip.id], range: null });
    player.seek(secondsAt(session, press));
  };
  if (press.pointerType === 'touch' && !selection().clipIds.includes(clip.id))
    return scrollOrTap(session, press, onClick);
  const ids = selectFor(session, clip);
  const audioRowAt = (pointer: Pointer): number =>
    store
      .document()
      .tracks.slice(0, rowAt(pointer) + 1)
      .filter((track) => !isBus(track)).length;
  const [firstRow, firstSeconds] = [audioRowAt(press), toSeconds(viewport.view(), press.clientX)];
  startDrag(press, {
    onMove: (shiftPx, pointer) => {
      const shiftSeconds = toSeconds(viewport.view(), pointer.clientX) - firstSeconds;
      if (session.tool() === 'slip')
        return store.preview(
          press,
          changeClips(ids, (one) => (shelf.secondsOf(one.audioId) ? slipClip(one, shiftSeconds) : {})),
        );
      // Straight up or down, a clip keeps its time even off the grid.
      const startSeconds = shiftPx
        ? viewport.snap(clip.startSeconds + shiftSeconds, store.document(), pointer.altKey)
        : clip.startSeconds;
      store.preview(press, moveClips(ids, startSeconds - clip.startSeconds, audioRowAt(pointer) - firstRow));
    },
    onEnd: store.endGesture,
    onClick,
  });
}

export function grabHandle(session: EditorSession, clip: Clip, field: ClipField, press: PointerEvent): void {
  const { store, viewport, shelf, selection } = session;
  selection({ clipIds: [clip.id], range: null });
  startDrag(press, {
    onMove: (_, { clientX, altKey }) => {
      const snap = (seconds: number): number => viewport.snap(seconds, store.document(), altKey);
      const shiftSeconds = (clientX - press.clientX) / viewport.view().pxPerSecond;
      store.preview(
        press,
        changeClips([clip.id], (one) => dragClip(one, shelf.secondsOf(one.audioId), field, shiftSeconds, snap)),
      );
    },
    onEnd: store.endGesture,
  });
}

/** Enter selects, with Shift as one more. The arrows move the selection, and with Alt they slip it. */
export function handleClipKey(session: EditorSession, clip: Clip, event: KeyboardEvent): void {
  const { store, viewport, selection } = session;
  if (event.key === 'Enter')
    return event.shiftKey ? toggleSelected(session, clip) : void selection({ clipIds: [clip.id], range: null });
  const [across, down] =
    { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
  if (across === undefined) return;
  event.preventDefault();
  const { tickSeconds } = gridOf(viewport.unit(), viewport.view().pxPerSecond, store.document());
  const shiftSeconds = across * (event.shiftKey ? FINE_STEP_SECONDS : tickSeconds);
  const ids = selectFor(session, clip);
  store.drag(
    event.altKey ? changeClips(ids, (one) => slipClip(one, shiftSeconds)) : moveClips(ids, shiftSeconds, down),
  );
  if (!down) return;
  store.endGesture();
  // On another track it is another element.
  requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-clip="${CSS.escape(clip.id)}"]`)?.focus());
}
