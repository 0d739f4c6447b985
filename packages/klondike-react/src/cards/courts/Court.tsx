import { createContext, useContext, useRef, type Context, type ReactNode } from 'react';
import type { Box, Face } from '../faceDrawing';
import { FaultContext } from '../../shared/faultContext';
import { keepTrying } from '../../shared/keepTrying';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { courtOf, type LoadedCourt } from './loadCourt';

/** False on a table that has not yet been in view, whose courts fetch nothing. */
export const FetchesCourts: Context<boolean> = /* @__PURE__ */ createContext(true);

interface Props extends Face {
  compact: boolean;
  /** Its place on a card of 100 by 140, if not the one that the style sheet gives it. */
  box?: Box;
}

/** A framed canvas, see-through until its picture has loaded. React never renders for that. */
export function Court({ suit, rank, compact, box }: Props): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const report = useContext(FaultContext);
  const fetches = useContext(FetchesCourts);
  useIsomorphicLayoutEffect(() => {
    const canvas = ref.current;
    const load = courtOf({ suit, rank });
    if (!canvas || !load) return;
    const paint = ({ keepPainted, layers }: LoadedCourt): (() => void) =>
      keepPainted(canvas, { suit, rank, layers }, compact, (cause) =>
        report('paint-failed', cause),
      );
    // A picture that is here is painted in the court's first frame, which never shows the emblem.
    if (load.loaded) return paint(load.loaded);
    // A lone card may have been another court until now.
    canvas.removeAttribute('data-painted');
    canvas.width = 0;
    if (!fetches) return;
    let stop: (() => void) | undefined = keepTrying(
      // A court that has gone in the meantime has no `stop` left.
      () => load().then((court) => (stop &&= paint(court))),
      (cause) => report('chunk-failed', cause, 'courts'),
      canvas.ownerDocument.defaultView ?? window,
    );
    return () => {
      stop?.();
      stop = undefined;
    };
  }, [suit, rank, compact, report, fetches]);
  const style = box && {
    left: `${box[0]}%`,
    top: `${box[1] / 1.4}%`,
    width: `${box[2]}%`,
    height: `${box[3] / 1.4}%`,
  };
  return (
    <canvas ref={ref} style={style} className={compact ? 'kl-court kl-court-half' : 'kl-court'} />
  );
}
