import { useContext, useRef, type ReactNode } from 'react';
import type { Face } from '../faceDrawing';
import { FaultContext } from '../../shared/faultContext';
import { keepTrying } from '../../shared/keepTrying';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import type * as Painters from './painters';

/** Kept, so that later courts are painted in their first frame and never flash the emblem. */
let loaded: typeof Painters | undefined;

/** A framed canvas, see-through until the pictures have loaded. React never renders for them. */
export function Court({ suit, rank, compact }: Face & { compact: boolean }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const report = useContext(FaultContext);
  useIsomorphicLayoutEffect(() => {
    // jsdom cannot paint, and complains if asked.
    if (typeof Path2D === 'undefined' || typeof ResizeObserver === 'undefined') return;
    const canvas = ref.current;
    if (!canvas) return;
    let stop: (() => void) | undefined;
    const start = (painters: typeof Painters): void => {
      loaded = painters;
      // A court that has gone in the meantime has no `stop` left.
      stop &&= paint(painters);
    };
    const paint = ({ keepPainted }: typeof Painters): (() => void) =>
      keepPainted(canvas, { suit, rank }, compact, (cause) => report('paint-failed', cause));
    stop = loaded
      ? paint(loaded)
      : keepTrying(
          () => import('./painters').then(start),
          (cause) => report('chunk-failed', cause),
          canvas.ownerDocument.defaultView ?? window,
        );
    return () => {
      stop?.();
      stop = undefined;
    };
  }, [suit, rank, compact, report]);
  return <canvas ref={ref} className={compact ? 'kl-court kl-court-half' : 'kl-court'} />;
}
