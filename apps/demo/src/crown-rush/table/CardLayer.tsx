import {
  AnimatePresence,
  domAnimation,
  LazyMotion,
  m,
  useReducedMotion,
  type Transition,
} from 'framer-motion';
import { PlayingCard } from 'klondike-react';
import type { ReactNode } from 'react';
import type { Layout } from './layout';
import { placeCards, type PlacedCard } from './placeCards';
import type { Seat } from './seat';

const GLIDE: Transition = { type: 'spring', visualDuration: 0.32, bounce: 0.12 };
const DEAL_STAGGER_SECONDS: number = 0.09;

/** A card on its way to a hand passes over the discards, and one just thrown over everything. */
function stackOrder({ zone, index }: PlacedCard, { view }: Seat): number {
  if (zone !== 'discard') return 60 + index;
  const isJustThrown = view.last?.type === 'discard' && index === view.discards.length - 1;
  return isJustThrown ? 70 : 1 + index;
}

/**
 * The cards, each one element that follows its id from zone to zone. They are only a picture: the
 * buttons over them speak and take input.
 */
export function CardLayer({ seat, layout }: { seat: Seat; layout: Layout }): ReactNode {
  const isStill = useReducedMotion();
  const isDeal = seat.step === 0;
  const { cardWidth, stock } = layout;
  const variants = {
    // Leaving cards have stale props, so this gets its argument from AnimatePresence.
    gone: (isReshuffle: boolean) =>
      isReshuffle ? { ...stock, rotateY: 180 } : { opacity: 0, transition: { duration: 0 } },
  };

  return (
    <div aria-hidden>
      <LazyMotion features={domAnimation}>
        <AnimatePresence initial={isDeal} custom={seat.view.last?.reshuffled}>
          {placeCards(seat, layout).map((placed) => {
            const { card, zone, spot, index } = placed;
            const delay = isDeal ? index * DEAL_STAGGER_SECONDS : 0;
            const isFromStock = !isStill && (isDeal || zone !== 'discard');
            return (
              <m.div
                key={card.id}
                className="cr-card"
                data-zone={zone}
                style={{ zIndex: stackOrder(placed, seat) }}
                variants={variants}
                initial={isFromStock && { ...stock, rotateY: 180 }}
                animate={{ ...spot, opacity: 1, rotateY: card.faceUp ? 0 : 180 }}
                exit="gone"
                transition={isStill ? { duration: 0 } : { ...GLIDE, delay }}
              >
                <PlayingCard card={card} width={cardWidth} />
                <PlayingCard card={card} width={cardWidth} forceBack className="cr-reverse" />
              </m.div>
            );
          })}
        </AnimatePresence>
      </LazyMotion>
    </div>
  );
}
