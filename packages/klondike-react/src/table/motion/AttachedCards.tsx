import { LazyMotion, MotionConfig, MotionContext, domLayout, m } from 'framer-motion';
import {
  forwardRef,
  memo,
  useImperativeHandle,
  useState,
  type NamedExoticComponent,
  type ReactNode,
} from 'react';
import type { Point } from '#core/layout/geometry';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { axesOf, type Axes } from '../../shared/coordinates';

interface AttachProps {
  layer: HTMLElement;
  /** Which of the layer's children. Without it, the layer itself. */
  order?: number;
  children?: ReactNode;
}

/**
 * An `m` component that animates an element which is already in the page. That lets all of
 * framer-motion load on demand, and no card is made anew, perhaps mid-drag, when it arrives.
 */
const Attached = /* @__PURE__ */ m.create(
  /* @__PURE__ */ forwardRef<unknown, AttachProps>(function Attach(
    { layer, order, children },
    ref,
  ) {
    useImperativeHandle(ref, () => (order === undefined ? layer : layer.children[order]), [
      layer,
      order,
    ]);
    return children;
  }),
);

/** As the root, the layer keeps its cards from drifting when the host moves the table. */
function Root({ layer, children }: AttachProps): ReactNode {
  // Until some layout `m` has rendered twice, framer-motion takes it that nothing has animated yet,
  // and any that is mounted after a glide, the host's too, would miss its first animation.
  const [isMounted, setMounted] = useState(false);
  useIsomorphicLayoutEffect(() => setMounted(true), []);
  return (
    <Attached layer={layer} layout layoutRoot layoutDependency={isMounted}>
      {children}
    </Attached>
  );
}

/** Cuts the cards off from a host's own `m` elements, whose scale would be counted twice. */
const NO_PARENT = {};

/** Undoes a host's transform. The cards are measured in one go, and one reading serves them all. */
function straightening(layer: HTMLElement): (point: Point) => Point {
  let axes: Axes | undefined;
  return (point) => {
    if (!axes) queueMicrotask(() => (axes = undefined));
    axes ??= axesOf(layer.parentElement);
    return axes.straighten(point);
  };
}

interface Props {
  layer: HTMLElement;
  count: number;
}

function AttachedCardsView({ layer, count }: Props): ReactNode {
  return (
    <LazyMotion features={domLayout}>
      <MotionConfig transformPagePoint={straightening(layer)} reducedMotion="never">
        <MotionContext.Provider value={NO_PARENT}>
          <Root layer={layer}>
            {Array.from({ length: count }, (_, order) => (
              <Attached key={order} {...{ layer, order }} layout="position" layoutDependency={0} />
            ))}
          </Root>
        </MotionContext.Provider>
      </MotionConfig>
    </LazyMotion>
  );
}

/** Gives each of the layer's cards an `m` element with a layout animation. */
export const AttachedCards: NamedExoticComponent<Props> = /* @__PURE__ */ memo(AttachedCardsView);
