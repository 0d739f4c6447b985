import {
  acesUp,
  bakersGame,
  beleagueredCastle,
  blackHole,
  canfield,
  Cards,
  convergence,
  fortyThieves,
  freeCell,
  golf,
  klondike,
  laBelleLucie,
  layOut,
  pyramid,
  scorpion,
  seahavenTowers,
  spider,
  triPeaks,
  yukon,
  type Point,
  type SolitaireGame,
} from 'klondike-core';
import { PlayingCard } from 'klondike-react';
import type { CSSProperties, ReactNode } from 'react';
import type { PageId } from '../games/catalogue';

/** A picture is laid out as a table of this size, and then scaled to fit. */
const TABLE = { width: 420, height: 315 };

/** The share of the picture's width or height that the cards fill. */
const FILL = 0.88;

const percent = (share: number): string => `${100 * share}%`;

/** The middle and the length of the line that cards of this size cover from these starts. */
function extent(starts: number[], size: number): [middle: number, length: number] {
  const [first, last] = [Math.min(...starts), Math.max(...starts) + size];
  return [(first + last) / 2, last - first];
}

function Deal<Options>({ game }: { game: SolitaireGame<Options> }): ReactNode {
  const position = game.deal(24);
  const table = layOut(game, position, TABLE);
  const { width, height } = table.card;
  // A table leaves room for its columns to grow. A picture needs none, so the cards are centred.
  const corners = table.piles.flatMap(({ slot, cards }) => [slot, ...cards]);
  const [middleX, wide] = extent(
    corners.map(({ x }) => x),
    width,
  );
  const [middleY, high] = extent(
    corners.map(({ y }) => y),
    height,
  );
  const scale = FILL * Math.min(TABLE.width / wide, TABLE.height / high);
  const box = ({ x, y }: Point): CSSProperties => ({
    left: percent(0.5 + ((x - middleX) * scale) / TABLE.width),
    top: percent(0.5 + ((y - middleY) * scale) / TABLE.height),
    width: percent((width * scale) / TABLE.width),
  });
  return table.piles.map(({ pile, role, slot, cards: points }) => {
    const cards = position.piles[pile] ?? [];
    if (cards.length === 0) return <i key={pile} style={box(slot)} />;
    // Only a column or a reserve shows more than its top card.
    const hidden = role === 'column' || role === 'reserve' ? 0 : cards.length - 1;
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
  'aces-up': <Deal game={acesUp} />,
  'bakers-game': <Deal game={bakersGame} />,
  'beleaguered-castle': <Deal game={beleagueredCastle} />,
  'black-hole': <Deal game={blackHole} />,
  canfield: <Deal game={canfield} />,
  'forty-thieves': <Deal game={fortyThieves} />,
  golf: <Deal game={golf} />,
  'la-belle-lucie': <Deal game={laBelleLucie} />,
  scorpion: <Deal game={scorpion} />,
  'seahaven-towers': <Deal game={seahavenTowers} />,
  yukon: <Deal game={yukon} />,
  'crown-rush': <ThreeKings />,
  playground: null,
};

/** A game as it looks when it is dealt, in real cards. It fills a parent of 4:3. */
export default function GamePicture({ page }: { page: PageId }): ReactNode {
  return <span className="site-deal">{PICTURES[page]}</span>;
}
