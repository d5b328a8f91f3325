import { useReactiveVar } from '@apollo/client/react';
import { X } from 'lucide-react';
import type { PointerEvent, ReactNode } from 'react';
import type { Clip, Track } from '../../../../audio/core/mixer/arrangement';
import { useTexts } from '../../../i18n/texts';
import { endOf, layOver, type Stretch } from '../edits/clips';
import { changeTrack, without } from '../edits/tracks';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { boxOf, ClipPicture } from './clip';
import { stretchBetween } from './clip-gestures';
import { startDrag } from './drag';
import { isOnScreen, StretchBox } from './lane';

const PICTURE_HEIGHT_PX = 34;
const WHOLE: Stretch = { fromSeconds: -Infinity, toSeconds: Infinity };

const isPartOf = (take: Clip, { audioId, startSeconds, trimStartSeconds }: Clip): boolean =>
  audioId === take.audioId &&
  Math.abs(startSeconds - trimStartSeconds - take.startSeconds + take.trimStartSeconds) < 1e-6;

/** One pass of a loop. Dragging along it puts that stretch on the track, and what the track plays of it is lit. */
export function TakeRow({ track, take, number }: { track: Track; take: Clip; number: number }): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  const { store, shelf, viewport, selection, isReadOnly } = session;
  const { secondsOf } = shelf;
  const view = useReactiveVar(viewport.view);
  const { outline } = useReactiveVar(shelf.audios).get(take.audioId) ?? {};
  const { range } = useReactiveVar(selection);
  const chosen = range?.trackIds.includes(track.id) ? range : null;
  const name = t('take', { number });
  const grab = (press: PointerEvent): void =>
    startDrag(press, {
      onMove: (_, pointer) =>
        store.preview(press, layOver(track.id, take, stretchBetween(session, press, pointer), secondsOf)),
      onEnd: store.endGesture,
    });
  const look = outline && {
    clip: take,
    outline,
    view,
    audioSeconds: secondsOf(take.audioId),
    heightPx: PICTURE_HEIGHT_PX,
  };
  const { left, width } = look ? boxOf(look) : {};
  return (
    <div className="sub-row take-row" role="group" aria-label={name}>
      <fieldset className="sub-header" disabled={isReadOnly}>
        <span>{name}</span>
        <button className="chip" onClick={() => store.edit(layOver(track.id, take, chosen ?? WHOLE, secondsOf))}>
          {t(chosen ? 'useTakeInRange' : 'useTake')}
        </button>
        <button
          className="chip bare"
          title={t('removeTake')}
          aria-label={t('removeTake')}
          onClick={() => store.edit(changeTrack(track.id, ({ takes }) => ({ takes: without(takes, take.id) })))}
        >
          <X size={14} />
        </button>
      </fieldset>
      <div className="lane" title={t('gesture.take')} onPointerDown={grab}>
        {look && isOnScreen(take, view, secondsOf) && (
          <div className="take" style={{ left, width }}>
            <ClipPicture {...look} />
          </div>
        )}
        {track.clips
          .filter((clip) => isPartOf(take, clip))
          .map((clip) => (
            <StretchBox
              key={clip.id}
              className="take-used"
              fromSeconds={clip.startSeconds}
              toSeconds={endOf(clip, secondsOf)}
            />
          ))}
      </div>
    </div>
  );
}
