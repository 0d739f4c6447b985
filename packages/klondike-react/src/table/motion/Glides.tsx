import type { Transition } from 'framer-motion/dom';
import { Component, useCallback, useState, type ReactNode } from 'react';
import type { Sprite } from '#core/layout/sprites';
import { ErrorBoundary } from '../../shared/ErrorBoundary';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { useCommands } from '../../store/hooks';
import { AttachedCards } from './AttachedCards';
import { prepareGlide, startGlides } from './projection';
import { useFrame } from './stage';
import { useStaging } from './staging';

const JUMP: Transition = { duration: 0 };
const SPRING: Transition = { type: 'spring', duration: 0.34, bounce: 0.1 };
/** A deal interrupts every card's last glide, and so many springs would each carry its speed over. */
const SWEEP: Transition = { ease: [0.25, 0.8, 0.3, 1], duration: 0.34 };

interface StarterProps {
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
class GlideStarter extends Component<StarterProps> {
  override getSnapshotBeforeUpdate(old: StarterProps): boolean {
    const { layer, sprites, isDealing } = this.props;
    let isAnyMoving = false;
    for (const [order, { glide, hold, delayMs }] of sprites.entries()) {
      if (glide === old.sprites[order]?.glide) continue;
      const pace = hold === 'dragged' ? JUMP : isDealing ? SWEEP : SPRING;
      if (prepareGlide(layer.children[order], { ...pace, delay: delayMs / 1000 }))
        isAnyMoving = true;
    }
    return isAnyMoving;
  }

  override componentDidUpdate(_props: StarterProps, _state: unknown, isAnyMoving: boolean): void {
    if (isAnyMoving) startGlides(this.props.layer);
  }

  override render(): null {
    return null;
  }
}

type Props = Omit<StarterProps, 'isDealing'>;

function RunningGlides({
  layer,
  sprites,
  onError,
}: Props & { onError(cause: unknown): void }): ReactNode {
  const isDealing = useFrame((view) => view.phase === 'dealing');
  useStaging(layer, sprites, onError);
  // However the glides end, no card is left halfway.
  useIsomorphicLayoutEffect(
    () => () => {
      for (const card of layer.querySelectorAll<HTMLElement>('.kl-card')) card.style.transform = '';
    },
    [layer],
  );
  return (
    <>
      <AttachedCards layer={layer} count={sprites.length} />
      <GlideStarter {...{ layer, sprites, isDealing }} />
    </>
  );
}

/**
 * Makes each card glide to its new place, by a layout animation. Render it before the cards, since
 * Preact changes the DOM as it renders, and would move them before they had been measured.
 * After any error in here the host is told once, and the cards jump until the next game.
 */
export function Glides(props: Props): ReactNode {
  const { reportError } = useCommands();
  const [failure, setFailure] = useState<{ cause: unknown }>();
  const start = useFrame((view) => view.record.start);
  const [triedOn, setTriedOn] = useState(start);
  if (triedOn !== start) {
    setTriedOn(start);
    setFailure(undefined);
  }
  const fail = useCallback((cause: unknown) => setFailure((first) => first ?? { cause }), []);
  useIsomorphicLayoutEffect(() => {
    if (failure) reportError('motion-failed', failure.cause);
  }, [failure, reportError]);
  // `<Activity>` keeps the state of what it hides, and framer-motion would resume a stale glide.
  const [reveals, setReveals] = useState(0);
  useIsomorphicLayoutEffect(() => () => setReveals((count) => count + 1), []);
  return (
    <ErrorBoundary onError={fail} resetKey={start}>
      {!failure && <RunningGlides key={reveals} {...props} onError={fail} />}
    </ErrorBoundary>
  );
}
