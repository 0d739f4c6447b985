import { memo, useRef, type NamedExoticComponent, type ReactNode } from 'react';
import { faceOf } from '#core/cards/card';
import { CardBack, CardFace } from '../cards/CardFace';
import type { CardBackName, Deck } from '../cards/deck';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import type { Sprite } from '#core/layout/sprites';

interface Props {
  sprite: Sprite;
  /** Its name, if enough of it shows that a screen reader should find it. */
  label: string | undefined;
  compact: boolean;
  /** Present where the rank and suit are fitted to what shows of the card. */
  band: number | undefined;
  deck: Deck;
  back?: CardBackName;
}

/** Above the markers of the piles, which lie above the resting cards. */
const IN_HAND = 2 ** 30;

function CardView({ sprite, label, compact, band, deck, back }: Props): ReactNode {
  const { face, hold, stripWidth, stripHeight } = sprite;
  const element = useRef<HTMLElement>(null);
  const isDragged = hold === 'dragged';
  // The drag's offset goes after framer-motion has seen where the card was let go.
  useIsomorphicLayoutEffect(() => {
    if (!isDragged) element.current?.style.removeProperty('translate');
  }, [isDragged]);

  const classes = [
    'kl-card',
    hold && `kl-${hold}`,
    sprite.movable && 'kl-movable',
    sprite.inStock && 'kl-stock',
    sprite.stacked && 'kl-stacked',
    sprite.buried && 'kl-buried',
    sprite.hinted && 'kl-hinted',
    sprite.dimmed && 'kl-dimmed',
    sprite.flips && (face ? 'kl-turns-up' : 'kl-turns-down'),
  ];
  // A `bdi`, which a host's rules for `div` and `span` miss. See reset.css.
  return (
    <bdi
      ref={element}
      className={classes.filter(Boolean).join(' ')}
      style={{ left: sprite.x, top: sprite.y, zIndex: sprite.z + (hold ? IN_HAND : 0) }}
      data-card={face ? faceOf(face) : undefined}
      role={label && 'img'}
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      <span className="kl-sides">
        <CardBack deck={deck} back={back} />
        {face && !sprite.waits && (
          <CardFace card={face} {...{ compact, band, stripWidth, stripHeight, deck }} />
        )}
      </span>
    </bdi>
  );
}

export const Card: NamedExoticComponent<Props> = /* @__PURE__ */ memo(CardView);
