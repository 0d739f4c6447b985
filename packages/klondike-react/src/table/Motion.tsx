import { LazyMotion, MotionConfig, MotionContext, m, type FeatureBundle } from 'framer-motion';
import { useCallback, type ReactNode, type RefObject } from 'react';
import type { Point } from '#core/layout/geometry';
import { scaleOf } from './coordinates';

const loadFeatures = (): Promise<FeatureBundle> =>
  import('./motionFeatures').then(
    ({ domLayout }) => domLayout,
    // Without the features cards jump to their places, and the game goes on.
    () => new Promise(() => undefined),
  );

/** Cuts the cards off from a host's own `m` elements, whose scale would be counted twice. */
const NO_PARENT = {};

interface Props {
  felt: RefObject<HTMLElement | null>;
  children: ReactNode;
}

/** The layer in which cards glide. */
export function Motion({ felt, children }: Props): ReactNode {
  const unscale = useCallback(
    ({ x, y }: Point): Point => {
      const scale = scaleOf(felt.current);
      return { x: x / scale, y: y / scale };
    },
    [felt],
  );
  return (
    <LazyMotion features={loadFeatures}>
      <MotionConfig transformPagePoint={unscale} reducedMotion="never">
        <MotionContext.Provider value={NO_PARENT}>
          <m.div className="kl-cards" layout layoutRoot>
            {children}
          </m.div>
        </MotionContext.Provider>
      </MotionConfig>
    </LazyMotion>
  );
}
