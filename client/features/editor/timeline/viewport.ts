import { makeVar } from '@apollo/client';
import { clamp } from '../../../../audio/core/statistics';
import { gridOf, type Meter, type RulerUnit } from './grid';

const ZOOM_PX_PER_SECOND = { min: 0.2, max: 2000, initial: 50 };
const EMPTY_TIMELINE_SECONDS = 180;
/** Room after the last clip, as a share of the width. */
const SPARE_WIDTH = 0.5;

export interface View {
  pxPerSecond: number;
  scrollPx: number;
  widthPx: number;
  lengthSeconds: number;
}

export const contentWidthPx = ({ lengthSeconds, pxPerSecond, widthPx }: View): number =>
  (lengthSeconds || EMPTY_TIMELINE_SECONDS) * pxPerSecond + SPARE_WIDTH * widthPx;
export const toPx = ({ pxPerSecond, scrollPx }: View, seconds: number): number => seconds * pxPerSecond - scrollPx;
export const toSeconds = ({ pxPerSecond, scrollPx }: View, px: number): number => (px + scrollPx) / pxPerSecond;

/** The part of the timeline that every lane shows. Lanes are only as wide as the screen, whatever the zoom. */
export class Viewport {
  readonly view = makeVar<View>({ pxPerSecond: ZOOM_PX_PER_SECOND.initial, scrollPx: 0, widthPx: 0, lengthSeconds: 0 });
  readonly unit = makeVar<RulerUnit>('time');
  readonly isSnapping = makeVar(true);
  private fitted = { trackCount: -1, lengthSeconds: 0 };

  /** Scrolls no further than the content, except that a clip which shrinks under the pointer does not pull it back. */
  update(change: Partial<View>): void {
    const view = { ...this.view(), ...change };
    if ('scrollPx' in change)
      view.scrollPx = Math.round(clamp(view.scrollPx, 0, Math.max(0, contentWidthPx(view) - view.widthPx)));
    this.view(view);
  }

  /** What lies at `anchorPx` stays there. */
  zoomTo(wantedPxPerSecond: number, anchorPx: number): void {
    const pxPerSecond = clamp(wantedPxPerSecond, ZOOM_PX_PER_SECOND.min, ZOOM_PX_PER_SECOND.max);
    this.update({ pxPerSecond, scrollPx: toSeconds(this.view(), anchorPx) * pxPerSecond - anchorPx });
  }

  fit(): void {
    const { widthPx, lengthSeconds } = this.view();
    this.zoomTo((0.97 * widthPx) / (lengthSeconds || EMPTY_TIMELINE_SECONDS), 0);
    this.update({ scrollPx: 0 });
  }

  /** A project opens whole, and a new file that is longer than the others is shown whole too. */
  fitNewTracks(trackCount: number, lengthSeconds: number): void {
    this.update({ lengthSeconds });
    if (trackCount > this.fitted.trackCount && lengthSeconds > this.fitted.lengthSeconds) this.fit();
    this.fitted = { trackCount, lengthSeconds };
  }

  isVisible(seconds: number): boolean {
    const px = toPx(this.view(), seconds);
    return px >= 0 && px < this.view().widthPx;
  }

  reveal(seconds: number): void {
    const { pxPerSecond, widthPx } = this.view();
    if (!this.isVisible(seconds)) this.update({ scrollPx: seconds * pxPerSecond - 0.05 * widthPx });
  }

  /** Alt turns snapping over for one drag. */
  snap(seconds: number, meter: Meter, isAltDown: boolean): number {
    if (this.isSnapping() === isAltDown) return seconds;
    const { tickSeconds } = gridOf(this.unit(), this.view().pxPerSecond, meter);
    return Math.round(seconds / tickSeconds) * tickSeconds;
  }
}
