import { useReactiveVar } from '@apollo/client/react';
import { Button, HStack, Spinner, Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import { useTheme } from 'next-themes';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { MAX_TIMELINE_SECONDS, type Track } from '../../../../audio/core/mixer/arrangement';
import { describeError } from '../../../api/errors';
import { useTexts } from '../../../i18n/texts';
import type { Outline, ShelvedAudio } from '../state/audio-shelf';
import { changeTrack, colorOf } from '../state/document';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { type ClipField, clipSeconds, dragClip, editClip } from './clip-edits';
import { startDrag } from './drag';
import { drawClip } from './draw-clip';
import { formatClock, gridOf } from './grid';
import { toPx, toSeconds } from './viewport';

const CANVAS_HEIGHT_PX = 58;
const FINE_STEP_SECONDS = 0.01;
/** A clip's box reaches no further than this off the screen, however long it is. */
const OVERHANG_PX = 16;

export function Lane({ track, audio }: { track: Track; audio: ShelvedAudio | undefined }): ReactNode {
  const t = useTexts(texts);
  const { shelf, player, viewport } = useSession();
  const lane = useRef<HTMLDivElement>(null);
  const seekTo = (clientX: number): void => {
    const view = viewport.view();
    const seconds = toSeconds(view, clientX - lane.current!.getBoundingClientRect().left);
    if (seconds <= view.lengthSeconds) player.seek(Math.max(0, seconds));
  };
  if (audio?.outline) {
    return (
      <div
        className="lane"
        ref={lane}
        onPointerDown={(press) => startDrag(press, { onClick: () => seekTo(press.clientX) })}
      >
        <Clip track={track} outline={audio.outline} audioSeconds={audio.durationSeconds!} onSeek={seekTo} />
      </div>
    );
  }
  return (
    <HStack className="lane" px="4" gap="3" fontSize="sm">
      {audio?.error ? (
        <HStack role="alert" layerStyle="panel" borderRadius="l2" py="2" px="3" gap="3" zIndex="2">
          <HStack color="fg.error" fontWeight="medium">
            <TriangleAlert size={16} />
            {t('trackBroken')}
          </HStack>
          <Text color="fg.muted">{describeError(audio.error)}</Text>
          <Button size="xs" variant="outline" colorPalette="gray" onClick={() => shelf.retry(track.audioId)}>
            {t('retry')}
          </Button>
        </HStack>
      ) : (
        <HStack color="fg.muted">
          <Spinner size="xs" />
          {t('loadingWaveform')}
        </HStack>
      )}
    </HStack>
  );
}

interface ClipProps {
  track: Track;
  outline: Outline;
  audioSeconds: number;
  onSeek: (clientX: number) => void;
}

function Clip({ track, outline, audioSeconds, onSeek }: ClipProps): ReactNode {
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
    const size = { width: widthPx * devicePixelRatio, height: CANVAS_HEIGHT_PX * devicePixelRatio };
    const pen = Object.assign(canvas.current!, size).getContext('2d')!;
    Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: 1.5 * devicePixelRatio });
    const shape = { trimStartSeconds, fadeInSeconds, fadeOutSeconds };
    drawClip(pen, outline, { track: shape, lengthSeconds, fromSeconds, pxPerSecond: pxPerSecond * devicePixelRatio });
  }, [
    outline,
    color,
    widthPx,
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
      <canvas ref={canvas} style={{ width: widthPx, height: CANVAS_HEIGHT_PX }} />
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
