import { useRef, type ReactNode } from 'react';
import type { Face } from '../faceDrawing';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import type * as Painters from './painters';

/** Kept, so that later courts are painted in their first frame and never flash the emblem. */
let loaded: typeof Painters | undefined;

/** A framed canvas, see-through until the pictures have loaded. React never renders for them. */
export function Court({ suit, rank, compact }: Face & { compact: boolean }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useIsomorphicLayoutEffect(() => {
    // jsdom cannot paint, and complains if asked.
    if (typeof Path2D === 'undefined' || typeof ResizeObserver === 'undefined') return;
    let canvas = ref.current;
    let stop: (() => void) | undefined;
    const start = (painters: typeof Painters): void => {
      loaded = painters;
      if (canvas) stop = painters.keepPainted(canvas, { suit, rank }, compact);
    };
    if (loaded) start(loaded);
    // If that fails, the emblem stays.
    else import('./painters').then(start).catch(() => {});
    return () => {
      canvas = null;
      stop?.();
    };
  }, [suit, rank, compact]);
  return <canvas ref={ref} className={compact ? 'kl-court kl-court-half' : 'kl-court'} />;
}
