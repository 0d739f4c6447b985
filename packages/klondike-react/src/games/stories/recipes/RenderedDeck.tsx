import { Klondike, type Deck } from 'klondike-react';
import type { ReactElement } from 'react';

const SIGNS = { spades: '♠', hearts: '♥', diamonds: '♦', clubs: '♣' };

// Made once, outside the component: a new deck draws all 52 cards again.
const deck: Deck = {
  render: (card) => (
    // `currentColor` is the suit's colour. In a fan, only the top fifth of a card shows.
    <svg viewBox="0 0 100 140" fill="currentColor" fontWeight={700} style={{ display: 'block' }}>
      {card ? (
        <>
          <text x={8} y={23} fontSize={22}>
            {card.rank} {SIGNS[card.suit]}
          </text>
          <text x={50} y={104} fontSize={64} textAnchor="middle">
            {card.rank}
          </text>
        </>
      ) : (
        <rect x={5} y={5} width={90} height={130} rx={4} fill="#e0a030" />
      )}
    </svg>
  ),
};

export function RenderedDeck(): ReactElement {
  return <Klondike deck={deck} theme="midnight" persistence={null} />;
}
