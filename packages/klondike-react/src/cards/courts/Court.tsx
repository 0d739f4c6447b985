import { useEffect, useRef, type ReactNode } from 'react';
import type { Face } from '../faceDrawing';

/** A framed canvas, see-through until the pictures have loaded. React never renders for them. */
export function Court({ suit, rank, compact }: Face & { compact: boolean }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // jsdom cannot paint, and complains if asked.
    if (typeof Path2D === 'undefined') return;
    let mounted = true;
    let stop: (() => void) | undefined;
    import('./keepPainted')
      .then(({ keepPainted }) => {
        if (mounted && ref.current) stop = keepPainted(ref.current, { suit, rank }, compact);
      })
      .catch(() => {
        // The emblem stays.
      });
    return () => {
      mounted = false;
      stop?.();
    };
  }, [suit, rank, compact]);
  return <canvas ref={ref} className={compact ? 'kl-court kl-court-half' : 'kl-court'} />;
}
