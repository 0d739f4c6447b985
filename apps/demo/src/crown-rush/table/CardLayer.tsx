import {
  AnimatePresence,
  domAnimation,
  LazyMotion,
  m,
  useReducedMotion,
  type TargetAndTransition,
  type Transition,
} from 'framer-motion';
import { PlayingCard } from 'klondike-react';
import type { ReactNode } from 'react';
import type { Layout } from './layout';
import { placeCards, type PlacedCard } from './placeCards';
import { opponentsOf, type Seat } from './seat';

const GLIDE: Transition = { type: 'spring', visualDuration: 0.32, bounce: 0.12 };
const DEAL_STAGGER_SECONDS: number = 0.09;

/** A card on its way to a hand passes over the discards, and one just thrown over everything. */
function stackOrder({ zone, index }: PlacedCard, { view }: Seat): number {
  if (zone !== 'discard') return 60 + index;
  const isJustThrown = view.last?.type === 'discard' && index === view.discards.length - 1;
  return isJustThrown ? 70 : 1 + index;
}

/**
 * Where a card that is new to this seat comes from. No id follows a card into or out of another
 * player's hand, so the last move has to say.
 */
function origin({ zone }: PlacedCard, seat: Seat, layout: Layout): TargetAndTransition | false {
  const { last } = seat.view;
  if (last?.type === 'take') return zone === 'opponent' && { ...layout.discard, rotateY: 0 };
  const thrower = opponentsOf(seat).findIndex(({ player }) => player === last?.player);
  if (last?.type !== 'discard') return { ...layout.stock, rotateY: 180 };
  return thrower >= 0 && { ...layout.opponent(thrower, 3, 4), rotateY: 180 };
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
            return (
              <m.div
                key={card.id}
                className="cr-card"
                data-zone={zone}
                style={{ zIndex: stackOrder(placed, seat) }}
                variants={variants}
                initial={!isStill && origin(placed, seat, layout)}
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
