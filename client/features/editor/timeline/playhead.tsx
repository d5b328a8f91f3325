import { useReactiveVar } from '@apollo/client/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useDocument, useSession } from '../state/session';
import { StretchBox } from './lane';
import { toPx } from './viewport';

/** The playhead and the loop, over ruler and lanes. It turns the page, unless the user has scrolled away from it. */
export function Playhead(): ReactNode {
  const { player, viewport } = useSession();
  const seconds = useReactiveVar(player.positionSeconds);
  const view = useReactiveVar(viewport.view);
  const loop = useDocument((document) => document.loop);
  const previousSeconds = useRef(seconds);
  useEffect(() => {
    if (viewport.isVisible(previousSeconds.current)) viewport.reveal(seconds);
    previousSeconds.current = seconds;
  }, [viewport, seconds]);

  return (
    <div className="over-lanes playhead-layer">
      {loop?.on && <StretchBox className="loop-region" fromSeconds={loop.startSeconds} toSeconds={loop.endSeconds} />}
      <div className="playhead" style={{ transform: `translateX(${toPx(view, seconds)}px)` }} />
    </div>
  );
}
