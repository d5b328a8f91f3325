import { useReactiveVar } from '@apollo/client/react';
import { useTheme } from 'next-themes';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { MAX_TIMELINE_SECONDS, type Track } from '../../../../audio/core/mixer/arrangement';
import { useTexts } from '../../../i18n/texts';
import type { Outline } from '../state/audio-shelf';
import { changeTrack, colorOf } from '../state/document';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { type ClipField, clipSeconds, dragClip, editClip } from './clip-edits';
import { startDrag } from './drag';
import { drawClip } from './draw-clip';
import { formatClock, gridOf } from './grid';
import { toPx } from './viewport';

const FINE_STEP_SECONDS = 0.01;
/** A clip's box reaches no further than this off the screen, however long it is. */
const OVERHANG_PX = 16;

interface ClipProps {
  track: Track;
  outline: Outline;
  audioSeconds: number;
  heightPx: number;
  onSeek: (clientX: number) => void;
}

export function Clip({ track, outline, audioSeconds, heightPx, onSeek }: ClipProps): ReactNode {
  const t = useTexts(texts);
  const { store, viewport, isReadOnly } = useSession();
  const view = useReactiveVar(viewport.view);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { pxPerSecond } = view;
  const lengthSeconds = clipSeconds(track, audioSeconds);
  const startPx = Math.round(toPx(view, track.startSeconds));
  const endPx = Math.round(toPx(view, track.startSeconds + lengthSeconds));
  const leftPx = Math.max(startPx, -OVERHANG_PX);
  const widthPx = Math.max(2, Math.min(endPx, view.widthPx + OVERHANG_PX) - leftPx);
  const fromSeconds = (leftPx - startPx) / pxPerSecond;
  const { trimStartSeconds, fadeInSeconds, fadeOutSeconds } = track;
  // Not a CSS filter, which would be worked out again at every move of the playhead.
  const color =
    useTheme().resolvedTheme === 'dark' ? colorOf(track) : `color-mix(in srgb, ${colorOf(track)} 72%, black)`;

  useLayoutEffect(() => {
    const size = { width: widthPx * devicePixelRatio, height: heightPx * devicePixelRatio };
    const pen = Object.assign(canvas.current!, size).getContext('2d')!;
    Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: 1.5 * devicePixelRatio });
    const shape = { trimStartSeconds, fadeInSeconds, fadeOutSeconds };
    drawClip(pen, outline, { track: shape, lengthSeconds, fromSeconds, pxPerSecond: pxPerSecond * devicePixelRatio });
  }, [
    outline,
    color,
    widthPx,
    heightPx,
    fromSeconds,
    pxPerSecond,
    lengthSeconds,
    trimStartSeconds,
    fadeInSeconds,
    fadeOutSeconds,
  ]);

  const grab = (field: ClipField) => (press: PointerEvent) =>
    startDrag(press, {
      onMove: (shiftPx, { altKey }) => {
        if (isReadOnly) return;
        const snap = (seconds: number): number => viewport.snap(seconds, store.document(), altKey);
        store.drag(changeTrack(track.id, dragClip(track, audioSeconds, field, shiftPx / pxPerSecond, snap)));
      },
      onEnd: store.endGesture,
      onClick: () => onSeek(press.clientX),
    });

  const nudge = (event: KeyboardEvent): void => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction || isReadOnly) return;
    event.preventDefault();
    const step = event.shiftKey
      ? FINE_STEP_SECONDS
      : gridOf(viewport.unit(), pxPerSecond, store.document()).tickSeconds;
    store.drag(
      changeTrack(track.id, editClip(track, audioSeconds, 'startSeconds', track.startSeconds + direction * step)),
    );
  };

  const handles: [ClipField, number][] = [
    ['trimStartSeconds', startPx],
    ['trimEndSeconds', endPx],
    ['fadeInSeconds', startPx + fadeInSeconds * pxPerSecond],
    ['fadeOutSeconds', endPx - fadeOutSeconds * pxPerSecond],
  ];
  return (
    <div
      className="clip"
      role="slider"
      tabIndex={0}
      aria-label={t('clipOf', { name: track.name })}
      aria-valuenow={track.startSeconds}
      aria-valuemax={MAX_TIMELINE_SECONDS}
      aria-valuetext={formatClock(track.startSeconds)}
      aria-readonly={isReadOnly}
      style={{ left: leftPx, width: widthPx }}
      onPointerDown={grab('startSeconds')}
      onKeyDown={nudge}
      onKeyUp={store.endGesture}
    >
      <div className="clip-name" style={{ paddingLeft: 8 - Math.min(0, leftPx) }}>
        {track.name}
      </div>
      <canvas ref={canvas} style={{ width: widthPx, height: heightPx }} />
      {!isReadOnly &&
        handles.map(([field, atPx]) => (
          <div
            key={field}
            data-handle={field}
            title={t(field)}
            style={{ left: atPx - leftPx }}
            onPointerDown={grab(field)}
          />
        ))}
    </div>
  );
}
