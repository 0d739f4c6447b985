import { memo, useRef, type NamedExoticComponent, type ReactNode } from 'react';
import { CardBack, CardFace } from '../cards/CardFace';
import type { Deck } from '../cards/deck';
import { useBeforePaint } from '../cards/useBeforePaint';
import type { Sprite } from '../store/sprites';

interface Props {
  sprite: Sprite;
  compact: boolean;
  deck: Deck;
}

/** Above the markers of the piles, which lie above the resting cards. */
const IN_HAND = 2 ** 30;

function CardView({ sprite, compact, deck }: Props): ReactNode {
  const { face, label, hold } = sprite;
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
    sprite.buried && 'kl-buried',
    sprite.hinted && 'kl-hinted',
    sprite.flips && (face ? 'kl-turns-up' : 'kl-turns-down'),
  ];
  return (
    <div
      ref={element}
      className={classes.filter(Boolean).join(' ')}
      style={{ left: sprite.x, top: sprite.y, zIndex: sprite.z + (hold ? IN_HAND : 0) }}
      data-card={face?.id}
      role={label && 'img'}
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      <div className="kl-sides">
        <CardBack deck={deck} />
        {face && !sprite.waits && <CardFace card={face} compact={compact} deck={deck} />}
      </div>
    </div>
  );
}

export const Card: NamedExoticComponent<Props> = /* @__PURE__ */ memo(CardView);
