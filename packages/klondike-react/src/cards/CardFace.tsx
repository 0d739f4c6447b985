import { useMemo, type ReactNode } from 'react';
import { standardCard } from '#core/cards/card';
import { Court } from './courts/Court';
import type { Deck } from './deck';
import { faceDrawing, isCourt, type Face } from './faceDrawing';
import { HostImage } from './HostImage';

interface FaceProps {
  card: Face;
  /** A large rank and suit side by side, for small cards. */
  compact: boolean;
  deck?: Deck;
}

const paperFor = (deck?: Deck): string =>
  deck && typeof deck === 'object' && 'render' in deck ? 'kl-paper kl-clipped' : 'kl-paper';

function OwnFace({ card, compact }: FaceProps): ReactNode {
  const { rank, turnedRank, weight, pips } = useMemo(
    () => faceDrawing(card, compact),
    [card, compact],
  );
  return (
    <>
      <svg className="kl-art" viewBox="0 0 100 140">
        {/* Chromium's bounding box leaves the stroke out: add its width to measure the ink. */}
        <path className="kl-stroke kl-rank" d={rank} strokeWidth={weight} />
        {turnedRank && <path className="kl-stroke" d={turnedRank} strokeWidth={weight} />}
        <path className="kl-pips" d={pips} />
      </svg>
      {isCourt(card.rank) && <Court suit={card.suit} rank={card.rank} compact={compact} />}
    </>
  );
}

/** Fills its positioned parent. Needs `cards.css`. */
export function CardFace({ card, compact, deck }: FaceProps): ReactNode {
  let art: ReactNode = <OwnFace card={card} compact={compact} />;
  if (deck && typeof deck === 'object') {
    const shown = standardCard(card.suit, card.rank, true);
    art =
      'render' in deck ? deck.render(shown) : <HostImage src={deck.face(shown)}>{art}</HostImage>;
  }
  return (
    <span
      className={`${paperFor(deck)} kl-${card.suit}${deck === 'four-colour' ? ' kl-four-colour' : ''}`}
      aria-hidden
    >
      {art}
    </span>
  );
}

/** Fills its positioned parent. Needs `cards.css`. */
export function CardBack({ deck }: { deck?: Deck }): ReactNode {
  let art: ReactNode = <span className="kl-back-pattern" />;
  if (deck && typeof deck === 'object') {
    art = 'render' in deck ? deck.render(null) : <HostImage src={deck.back}>{art}</HostImage>;
  }
  return (
    <span className={paperFor(deck)} aria-hidden>
      {art}
    </span>
  );
}
