import {
  Cards,
  convergence,
  freeCell,
  klondike,
  layOut,
  pyramid,
  spider,
  triPeaks,
  type SolitaireGame,
} from 'klondike-core';
import { PlayingCard } from 'klondike-react';
import type { CSSProperties, ReactNode } from 'react';
import type { PageId } from '../games/catalogue';
import { yukon } from '../games/yukon';

/** A picture is laid out as a table of this size, and then scaled to fit. */
const TABLE = { width: 420, height: 315 };

const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;

function Deal<Options>({ game }: { game: SolitaireGame<Options> }): ReactNode {
  const position = game.deal(24);
  const table = layOut(game, position, TABLE);
  const box = ({ x, y }: { x: number; y: number }): CSSProperties => ({
    left: percent(x, TABLE.width),
    top: percent(y, TABLE.height),
    width: percent(table.card.width, TABLE.width),
  });
  return table.piles.map(({ pile, role, slot, cards: points }) => {
    const cards = position.piles[pile] ?? [];
    if (cards.length === 0) return <i key={pile} style={box(slot)} />;
    // Only a column shows more than its top card.
    const hidden = role === 'column' ? 0 : cards.length - 1;
    return cards
      .slice(hidden)
      .map((card, index) => (
        <PlayingCard key={card.id} card={card} style={box(points[hidden + index] ?? slot)} />
      ));
  });
}

function ThreeKings(): ReactNode {
  const kings = Cards.standard52().filter(({ rank, suit }) => rank === 'K' && suit !== 'diamonds');
  return kings.map((king, index) => (
    <PlayingCard
      key={king.id}
      card={Cards.flip(king, true)}
      style={{
        left: `${15 + 20 * index}%`,
        top: index === 1 ? '18%' : '23%',
        width: '30%',
        rotate: `${12 * (index - 1)}deg`,
      }}
    />
  ));
}

const PICTURES: Record<PageId, ReactNode> = {
  klondike: <Deal game={klondike} />,
  spider: <Deal game={spider} />,
  freecell: <Deal game={freeCell} />,
  pyramid: <Deal game={pyramid} />,
  tripeaks: <Deal game={triPeaks} />,
  convergence: <Deal game={convergence} />,
  yukon: <Deal game={yukon} />,
  'crown-rush': <ThreeKings />,
  playground: <code>{'<Klondike />'}</code>,
};

/** A game as it looks when it is dealt, in real cards. It fills a parent of 4:3. */
export default function GamePicture({ page }: { page: PageId }): ReactNode {
  return PICTURES[page];
}
