import type { Transition } from 'framer-motion';
import { Component } from 'react';
import type { Sprite } from '../../store/sprites';
import { projectionOf } from './projection';
import { keepOnWholePixels } from './wholePixels';

const JUMP: Transition = { duration: 0 };
const SPRING: Transition = { type: 'spring', duration: 0.34, bounce: 0.1 };
/** A deal interrupts every card's last glide, and so many springs would each carry its speed over. */
const SWEEP: Transition = { ease: [0.25, 0.8, 0.3, 1], duration: 0.34 };

interface Props {
  /** Its children are the cards, in the order of `sprites`. */
  layer: HTMLElement;
  sprites: readonly Sprite[];
  isDealing: boolean;
}

/**
 * Has framer-motion measure each card that moves, before and after the commit. A changed
 * `layoutDependency` does the same, but rendering the card's `m` for it costs as much again.
 * It is a class because no hook runs just before the DOM changes.
 */
export class GlideStarter extends Component<Props> {
  override getSnapshotBeforeUpdate(old: Props): boolean {
    const { layer, sprites, isDealing } = this.props;
    let isAnyMoving = false;
    for (const [order, { glide, hold, delayMs }] of sprites.entries()) {
      if (glide === old.sprites[order]?.glide) continue;
      const pace = hold === 'dragged' ? JUMP : isDealing ? SWEEP : SPRING;
      const projection = projectionOf(layer.children[order]);
      if (!projection) continue;
      keepOnWholePixels(projection);
      projection.setOptions({ transition: { ...pace, delay: delayMs / 1000 } });
      projection.willUpdate();
      isAnyMoving = true;
    }
    return isAnyMoving;
  }

  override componentDidUpdate(_props: Props, _state: unknown, isAnyMoving: boolean): void {
    if (isAnyMoving) projectionOf(this.props.layer)?.root?.didUpdate();
  }

  override render(): null {
    return null;
  }
}
