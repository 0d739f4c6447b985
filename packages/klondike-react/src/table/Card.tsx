import { m, type Transition } from 'framer-motion';
import { memo, useRef, type NamedExoticComponent, type ReactNode } from 'react';
import { CardBack, CardFace } from '../cards/CardFace';
import type { Deck } from '../cards/deck';
import type { Sprite } from '../store/sprites';
import { useBeforePaint } from './context';

interface Props {
  sprite: Sprite;
  compact: boolean;
  deck: Deck;
  still: boolean;
  /** The celebration has taken this card off the table. */
  gone: boolean;
}

/** Above the markers of the piles, which lie above the resting cards. */
const IN_HAND = 2 ** 30;

const glide = (delayMs: number): Transition => ({
  layout: { type: 'spring', duration: 0.34, bounce: 0.1, delay: delayMs / 1000 },
});

const JUMP: Transition = { layout: { duration: 0 } };

function CardView({ sprite, compact, deck, still, gone }: Props): ReactNode {
  const { face, label, hold, delayMs } = sprite;
  const element = useRef<HTMLDivElement>(null);
  const isDragged = hold === 'dragged';
  // The drag's offset goes after framer-motion has seen where the card was let go.
  useBeforePaint(() => {
    if (!isDragged) element.current?.style.removeProperty('translate');
  }, [isDragged]);

  const classes = [
    'kl-card',
    hold && `kl-${hold}`,
    sprite.movable && 'kl-movable',
    sprite.stacked && 'kl-stacked',
    sprite.hinted && 'kl-hinted',
    sprite.flips && (face ? 'kl-turns-up' : 'kl-turns-down'),
    gone && 'kl-gone',
  ];
  return (
    <m.div
      ref={element}
      className={classes.filter(Boolean).join(' ')}
      style={{ left: sprite.x, top: sprite.y, zIndex: sprite.z + (hold ? IN_HAND : 0) }}
      layout="position"
      layoutDependency={still ? -1 : sprite.glide}
      transition={still || isDragged ? JUMP : glide(delayMs)}
      data-card={face?.id}
      role={label && 'img'}
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      <div className="kl-sides" style={{ animationDelay: `${delayMs}ms` }}>
        <CardBack deck={deck} />
        {face && <CardFace card={face} compact={compact} deck={deck} />}
      </div>
    </m.div>
  );
}

export const Card: NamedExoticComponent<Props> = /* @__PURE__ */ memo(CardView);
