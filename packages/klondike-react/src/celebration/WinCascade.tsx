import { useContext, useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { FaultContext } from '../shared/faultContext';
import { onDemand } from '../shared/onDemand';
import type { CascadeProps, WinCascadeProps } from './types';

export type { CascadeLaunch, WinCascadeProps } from './types';

const loadCascade = /* @__PURE__ */ onDemand(() => import('./playCascade'));
const LOAD_TIMEOUT_MS = 5000;

const FILL: CSSProperties = {
  all: 'unset',
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  pointerEvents: 'none',
  // The cards' colours are read from this element.
  forcedColorAdjust: 'none',
};

/**
 * Cards leap, bounce along the bottom of the positioned parent and leave by its sides. The animation
 * loads on demand.
 * @example {won && <WinCascade trails onDone={showScore} />}
 */
export function WinCascade(props: WinCascadeProps): ReactNode {
  return <Cascade {...props} />;
}

/** The cascade, with the props that only our own table gives. */
export function Cascade(props: CascadeProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  const done = useRef(false);
  const report = useContext(FaultContext);
  useEffect(() => {
    latest.current = props;
  });

  const { reducedMotion = false } = props;
  useEffect(() => {
    if (done.current) return;
    const playing = new AbortController();
    const { signal } = playing;
    const finish = (): void => {
      if (signal.aborted || done.current) return;
      done.current = true;
      playing.abort();
      latest.current.onDone?.();
    };
    const system = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
    // jsdom has no Path2D, and complains if asked to paint.
    if (reducedMotion || system?.matches || typeof Path2D === 'undefined') return finish();

    const loading = setTimeout(finish, LOAD_TIMEOUT_MS);
    system?.addEventListener('change', finish);
    signal.addEventListener('abort', () => {
      clearTimeout(loading);
      system?.removeEventListener('change', finish);
    });
    loadCascade()
      .then(
        ({ playCascade }) => {
          clearTimeout(loading);
          return canvas.current && playCascade(canvas.current, () => latest.current, signal);
        },
        // Offline, the win goes without its cascade.
        (cause: unknown) => report('chunk-failed', cause),
      )
      // A fault in a host's `deck` or `onLaunch` should be seen, but must not hold up the win.
      .catch((cause: unknown) => report('paint-failed', cause))
      .then(finish);
    return () => playing.abort();
  }, [reducedMotion, report]);

  return <canvas ref={canvas} style={FILL} aria-hidden />;
}
