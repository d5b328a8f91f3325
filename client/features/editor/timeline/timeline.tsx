import { useReactiveVar } from '@apollo/client/react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useWidth } from '../../../controls/graphics/use-width';
import { useTexts } from '../../../i18n/texts';
import { AddTrackButton, AddTrackMenu, EmptyTimeline } from '../add-tracks';
import { useDocument, useSession } from '../state/session';
import { useLengthSeconds } from '../state/use-length';
import { texts } from '../texts';
import { UploadRows } from '../upload-rows';
import { CommentMarkers } from './comment-markers';
import { Markers } from './markers';
import { MasterRow } from './master-row';
import { Playhead } from './playhead';
import { GridLines, Ruler } from './ruler';
import { TrackList } from './track-list';
import { contentWidthPx } from './viewport';

const ZOOM_PER_WHEEL_PX = 0.004;

export function Timeline(): ReactNode {
  const t = useTexts(texts);
  const { viewport, tool } = useSession();
  const [measure, widthPx] = useWidth();
  const lengthSeconds = useLengthSeconds();
  const timeline = useRef<HTMLElement>(null);
  useLayoutEffect(() => viewport.update({ widthPx }), [viewport, widthPx]);

  const trackCount = useDocument(({ tracks }) => tracks.filter(({ clips }) => clips.length > 0).length);
  useLayoutEffect(() => {
    if (widthPx && lengthSeconds) viewport.fitNewTracks(trackCount, lengthSeconds);
  }, [viewport, widthPx, trackCount, lengthSeconds]);

  useEffect(() => {
    const element = timeline.current!;
    const onWheel = (event: WheelEvent): void => {
      const { pxPerSecond, scrollPx, widthPx } = viewport.view();
      const { deltaX, deltaY } = event;
      const anchorPx = event.clientX - element.getBoundingClientRect().right + widthPx;
      if (event.ctrlKey || event.metaKey)
        viewport.zoomTo(pxPerSecond * Math.exp(-deltaY * ZOOM_PER_WHEEL_PX), Math.max(0, anchorPx));
      else if (event.shiftKey || Math.abs(deltaX) > Math.abs(deltaY))
        viewport.update({ scrollPx: scrollPx + (deltaX || deltaY) });
      else return;
      event.preventDefault();
    };
    // React's own listener is passive, and could not stop the page from zooming.
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [viewport]);

  return (
    <section className="timeline" ref={timeline} data-tool={useReactiveVar(tool)} aria-label={t('timeline')}>
      <GridLines />
      <div className="timeline-head">
        <div className="timeline-corner">
          <AddTrackButton size="2xs" variant="ghost" />
          <AddTrackMenu isCompact />
        </div>
        <div ref={measure}>
          <Ruler />
          <Markers />
          <CommentMarkers />
        </div>
      </div>
      <div className="timeline-rows">
        <TrackList />
        <UploadRows />
        <MasterRow />
        <EmptyTimeline />
      </div>
      <Playhead />
      <Scrollbar />
    </section>
  );
}

function Scrollbar(): ReactNode {
  const t = useTexts(texts);
  const { viewport } = useSession();
  const view = useReactiveVar(viewport.view);
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (bar.current!.scrollLeft = view.scrollPx), [view.scrollPx]);
  const follow = (): void => {
    const scrollPx = bar.current!.scrollLeft;
    if (Math.abs(scrollPx - viewport.view().scrollPx) > 1) viewport.update({ scrollPx });
  };
  return (
    <div
      className="timeline-scrollbar"
      ref={bar}
      role="group"
      tabIndex={0}
      aria-label={t('scrollTimeline')}
      onScroll={follow}
    >
      <div style={{ width: Math.max(contentWidthPx(view), view.scrollPx + view.widthPx) }} />
    </div>
  );
}
