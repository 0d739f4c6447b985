import {
  LazyMotion,
  MotionConfig,
  MotionContext,
  domLayout,
  m,
  type Transition,
} from 'framer-motion';
import {
  forwardRef,
  memo,
  useCallback,
  useImperativeHandle,
  type NamedExoticComponent,
  type ReactNode,
} from 'react';
import type { Point } from '#core/layout/geometry';
import type { Sprite } from '../store/sprites';
import { useView } from './context';
import { scaleOf } from './coordinates';

interface AttachProps {
  find(): Element | null | undefined;
  children?: ReactNode;
}

/**
 * An `m` component that animates an element which is already in the page. That lets all of
 * framer-motion load on demand, and no card is made anew, perhaps mid-drag, when it arrives.
 */
const Attached = /* @__PURE__ */ m.create(
  /* @__PURE__ */ forwardRef<unknown, AttachProps>(function Attach({ find, children }, ref) {
    useImperativeHandle(ref, find, [find]);
    return children;
  }),
);

const JUMP: Transition = { duration: 0 };
const SPRING: Transition = { type: 'spring', duration: 0.34, bounce: 0.1 };
/** A deal interrupts every card's last glide, and so many springs would each carry its speed over. */
const SWEEP: Transition = { ease: [0.25, 0.8, 0.3, 1], duration: 0.34 };

interface GlideProps {
  layer: HTMLElement;
  order: number;
  /** A counter shared by all cards would make those in flight jump. */
  glide: number;
  delayMs: number;
  pace: Transition;
}

const Glide = /* @__PURE__ */ memo(
  function Glide({ layer, order, glide, delayMs, pace }: GlideProps): ReactNode {
    const find = useCallback(() => layer.children[order], [layer, order]);
    return (
      <Attached
        find={find}
        layout="position"
        layoutDependency={glide}
        transition={{ layout: { ...pace, delay: delayMs / 1000 } }}
      />
    );
  },
  // The pace and the delay matter only as a glide starts.
  (old, next) => old.glide === next.glide && old.layer === next.layer,
);

/** Cuts the cards off from a host's own `m` elements, whose scale would be counted twice. */
const NO_PARENT = {};

interface Props {
  /** Its children are the cards, in the order of `sprites`. */
  layer: HTMLElement;
  sprites: readonly Sprite[];
}

function GlidesView({ layer, sprites }: Props): ReactNode {
  const pace = useView((view) => (view.phase === 'dealing' ? SWEEP : SPRING));
  const findLayer = useCallback(() => layer, [layer]);
  const unscale = useCallback(
    ({ x, y }: Point): Point => {
      const scale = scaleOf(layer);
      return { x: x / scale, y: y / scale };
    },
    [layer],
  );
  return (
    <LazyMotion features={domLayout}>
      <MotionConfig transformPagePoint={unscale} reducedMotion="never">
        <MotionContext.Provider value={NO_PARENT}>
          {/* As the root, the layer keeps its cards from drifting when the host moves the table. */}
          <Attached find={findLayer} layout layoutRoot>
            {sprites.map(({ glide, delayMs, hold }, order) => (
              <Glide
                key={order}
                {...{ layer, order, glide, delayMs }}
                pace={hold === 'dragged' ? JUMP : pace}
              />
            ))}
          </Attached>
        </MotionContext.Provider>
      </MotionConfig>
    </LazyMotion>
  );
}

const glidesOf = ({ sprites }: Props): string => sprites.map(({ glide }) => glide).join();

/**
 * Makes each card glide to its new place, by a layout animation. Render it after the cards. Each of
 * its renders measures the page, so it has none unless a card has somewhere to go.
 */
export const Glides: NamedExoticComponent<Props> = /* @__PURE__ */ memo(
  GlidesView,
  (old, next) => old.layer === next.layer && glidesOf(old) === glidesOf(next),
);
