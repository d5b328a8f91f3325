import { useReactiveVar } from '@apollo/client/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useSession } from '../state/session';
import { toPx } from './viewport';

/** The playhead and the loop, over ruler and lanes. It turns the page, unless the user has scrolled away from it. */
export function Playhead(): ReactNode {
  const { player, viewport, loop } = useSession();
  const seconds = useReactiveVar(player.positionSeconds);
  const view = useReactiveVar(viewport.view);
  const { isOn, startSeconds, endSeconds } = useReactiveVar(loop);
  const previousSeconds = useRef(seconds);
  useEffect(() => {
    if (viewport.isVisible(previousSeconds.current)) viewport.reveal(seconds);
    previousSeconds.current = seconds;
  }, [viewport, seconds]);

  const loopLeftPx = toPx(view, startSeconds);
  return (
    <div className="over-lanes playhead-layer">
      {isOn && (
        <div
          className="loop-region"
          style={{ left: loopLeftPx, width: toPx(view, endSeconds ?? view.lengthSeconds) - loopLeftPx }}
        />
      )}
      <div className="playhead" style={{ transform: `translateX(${toPx(view, seconds)}px)` }} />
    </div>
  );
}
