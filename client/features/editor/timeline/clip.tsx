import { memo, type ReactNode, useMemo } from 'react';
import { type Clip, MAX_TIMELINE_SECONDS } from '../../../../audio/core/mixer/arrangement';
import { formatSigned } from '../../../i18n/format';
import { useTexts } from '../../../i18n/texts';
import { type ClipField, clipSeconds } from '../edits/clip-shape';
import type { Outline } from '../state/audio-shelf';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { grabClip, grabHandle, handleClipKey } from './clip-gestures';
import { drawClip } from './draw-clip';
import { formatClock } from './grid';
import { toPx, type View } from './viewport';

/** A clip's box reaches no further than this off the screen, however long it is. */
const OVERHANG_PX = 16;
const NARROWEST_WITH_HANDLES_PX = 24;

export interface ClipLook {
  clip: Clip;
  outline: Outline;
  audioSeconds: number;
  view: View;
  heightPx: number;
  /** How far its neighbours overlap its start and its end. */
  crossInSeconds?: number;
  crossOutSeconds?: number;
}

export function boxOf({ clip, audioSeconds, view }: ClipLook): Record<'startPx' | 'endPx' | 'left' | 'width', number> {
  const startPx = Math.round(toPx(view, clip.startSeconds));
  const endPx = Math.round(toPx(view, clip.startSeconds + clipSeconds(clip, audioSeconds)));
  const left = Math.max(startPx, -OVERHANG_PX);
  return { startPx, endPx, left, width: Math.max(2, Math.min(endPx, view.widthPx + OVERHANG_PX) - left) };
}

/** The waveform or notes of what is on the screen of a clip. Moving a clip that is whole does not draw it again. */
export function ClipPicture(look: ClipLook): ReactNode {
  const { clip, outline, audioSeconds, view, heightPx, crossInSeconds = 0, crossOutSeconds = 0 } = look;
  const { startPx, left, width } = boxOf(look);
  const { pxPerSecond } = view;
  const slice = JSON.stringify({
    trimStartSeconds: clip.trimStartSeconds,
    gainDb: clip.gainDb,
    fadeInSeconds: Math.max(clip.fadeInSeconds, crossInSeconds),
    fadeOutSeconds: Math.max(clip.fadeOutSeconds, crossOutSeconds),
    lengthSeconds: clipSeconds(clip, audioSeconds),
    fromSeconds: (left - startPx) / pxPerSecond,
    ...{ pxPerSecond, widthPx: width, heightPx },
  });
  const { sound, fades } = useMemo(() => drawClip(outline, JSON.parse(slice)), [outline, slice]);
  return (
    <svg className="clip-picture" width={width} height={heightPx} aria-hidden>
      <path d={sound} />
      {fades && <path className="fade" d={fades} />}
    </svg>
  );
}

interface ClipBoxProps extends ClipLook {
  name: string;
  isSelected: boolean;
  /** On a layer of its own, so that a drag moves it without painting the timeline again. */
  isLifted: boolean;
}

export const ClipBox = memo(function ClipBox(props: ClipBoxProps): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  const { clip, name, isSelected, isLifted, view } = props;
  const { startPx, endPx, left, width } = boxOf(props);
  const handles: [ClipField, number][] = [
    ['trimStartSeconds', startPx],
    ['trimEndSeconds', endPx],
    ['fadeInSeconds', Math.min(endPx, startPx + clip.fadeInSeconds * view.pxPerSecond)],
    ['fadeOutSeconds', Math.max(startPx, endPx - clip.fadeOutSeconds * view.pxPerSecond)],
  ];
  return (
    <div
      className="clip"
      role="slider"
      tabIndex={0}
      aria-label={t('clipOf', { name })}
      aria-valuenow={clip.startSeconds}
      aria-valuemax={MAX_TIMELINE_SECONDS}
      aria-valuetext={formatClock(clip.startSeconds)}
      aria-readonly={session.isReadOnly}
      aria-current={isSelected}
      data-clip={clip.id}
      style={
        isLifted ? { left: 0, width, transform: `translateX(${left}px)`, willChange: 'transform' } : { left, width }
      }
      onPointerDown={(press) => grabClip(session, clip, press)}
      onKeyDown={(event) => handleClipKey(session, clip, event)}
      onKeyUp={session.store.endGesture}
    >
      <div className="clip-name" style={{ textIndent: 8 - Math.min(0, left) }}>
        {clip.gainDb ? `${formatSigned(clip.gainDb)} dB · ${name}` : name}
      </div>
      <ClipPicture {...props} />
      {!session.isReadOnly &&
        width >= NARROWEST_WITH_HANDLES_PX &&
        handles.map(([field, atPx]) => (
          <div
            key={field}
            data-handle={field}
            title={t(field)}
            style={{ left: atPx - left }}
            onPointerDown={(press) => grabHandle(session, clip, field, press)}
          />
        ))}
    </div>
  );
});
