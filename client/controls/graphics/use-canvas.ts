import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';

export interface Surface {
  context: CanvasRenderingContext2D;
  widthPx: number;
  heightPx: number;
  /** Resolves a colour token, such as `accent.solid`, in the current theme. */
  color: (token: string) => string;
}

interface Animation {
  /** Called every frame; says whether the picture has changed. */
  step: (elapsedMs: number) => boolean;
  draw: (surface: Surface) => void;
  /** Draws no more often than this, and in the same frames as every canvas that asks the same. */
  periodMs?: number;
}

const tickers = new Set<(nowMs: number) => void>();
let frameRequest = 0;

/** One frame request serves all, since a project has a meter for every track. Returns what ends it. */
function onEveryFrame(tick: (nowMs: number) => void): () => void {
  const run = (nowMs: number): void => {
    frameRequest = requestAnimationFrame(run);
    for (const each of tickers) each(nowMs);
  };
  if (!tickers.size) frameRequest = requestAnimationFrame(run);
  tickers.add(tick);
  return () => void (tickers.delete(tick) && !tickers.size && cancelAnimationFrame(frameRequest));
}

/** Animates a canvas outside React, sharp at any pixel density. A still or unseen picture is not drawn again. */
export function useCanvas({ periodMs = 1, ...animation }: Animation): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const step = useEffectEvent(animation.step);
  const draw = useEffectEvent(animation.draw);

  useEffect(() => {
    const canvas = ref.current!;
    const context = canvas.getContext('2d')!;
    const colors = new Map<string, string>();
    const color = (token: string): string => {
      if (!colors.has(token))
        colors.set(token, getComputedStyle(canvas).getPropertyValue(`--chakra-colors-${token.replace('.', '-')}`));
      return colors.get(token)!;
    };
    const surface = { context, color, widthPx: 0, heightPx: 0 };
    let isStale = false;
    const paint = (): void => {
      isStale = false;
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      context.clearRect(0, 0, surface.widthPx, surface.heightPx);
      draw(surface);
    };

    const resizes = new ResizeObserver(([{ contentRect }]) => {
      Object.assign(surface, { widthPx: contentRect.width, heightPx: contentRect.height });
      canvas.width = Math.round(contentRect.width * devicePixelRatio);
      canvas.height = Math.round(contentRect.height * devicePixelRatio);
      paint();
    });
    resizes.observe(canvas);
    const themeChanges = new MutationObserver(() => {
      colors.clear();
      paint();
    });
    themeChanges.observe(document.documentElement, { attributeFilter: ['class'] });

    let isOnScreen = true;
    const crossings = new IntersectionObserver((entries) => (isOnScreen = entries.at(-1)!.isIntersecting));
    crossings.observe(canvas);

    let lastMs = performance.now();
    const stop = onEveryFrame((nowMs) => {
      isStale = step(Math.max(0, nowMs - lastMs)) || isStale;
      if (isStale && isOnScreen && Math.floor(nowMs / periodMs) > Math.floor(lastMs / periodMs)) paint();
      lastMs = nowMs;
    });
    return () => {
      stop();
      resizes.disconnect();
      crossings.disconnect();
      themeChanges.disconnect();
    };
  }, [periodMs]);
  return ref;
}
