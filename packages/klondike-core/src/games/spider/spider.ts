import { RANKS, type Suit } from '../../cards/card';
import { buildSolitaire } from '../../solitaire/buildSolitaire';
import type { GivenOptions } from '../../solitaire/definition';
import type { SolitaireGame } from '../../solitaire/game';
import { kindOf } from '../../solitaire/piles';
import { downInAnySuit, downInSuit, run } from '../../solitaire/rules/building';
import { endsInWholeRun, removeRuns } from '../../solitaire/rules/collect';
import { dealToColumns } from '../../solitaire/rules/dealToColumns';
import { decks } from '../../solitaire/rules/decks';
import { fanPackets } from '../../solitaire/rules/fans';
import { score } from '../../solitaire/rules/scoring';
import type { CardIds, Position } from '../../solitaire/types';
import { winnableDeal } from './winnableDeals';

export interface SpiderOptions {
  suits: 1 | 2 | 4;
}

export type SpiderPosition = Position<SpiderOptions>;

/** Every list holds faces such as `7S`, or ids such as `7S-2`, with the top card last. */
export interface SpiderLayout {
  /** The ten columns. */
  tableau: readonly CardIds[];
  stock: CardIds;
  /** The eight foundations. Each is empty or holds a whole run, from the king. */
  foundations?: readonly CardIds[];
  /** How many cards of each column lie face down. By default, all but the top one. */
  faceDown?: readonly number[];
  /** The score so far. */
  score?: number;
}

/** The suits of each of the two decks, in PySolFC's order, so that deal numbers match. */
const DECK: Record<SpiderOptions['suits'], Suit[]> = {
  1: ['spades', 'spades', 'spades', 'spades'],
  2: ['spades', 'spades', 'hearts', 'hearts'],
  4: ['clubs', 'spades', 'hearts', 'diamonds'],
};

/** Spider with two decks, in one, two or four suits. */
export const spider: SolitaireGame<
  SpiderOptions,
  SpiderLayout,
  GivenOptions<SpiderOptions>
> = /* @__PURE__ */ buildSolitaire<SpiderOptions, string, SpiderLayout>({
  name: 'spider',
  options: { suits: [1, 2, 4] },
  deck: ({ suits }) =>
    decks(
      2,
      DECK[suits].flatMap((suit) => RANKS.map((rank) => ({ suit, rank }))),
    ),
  piles: {
    stock: { role: 'stock', fan: /* @__PURE__ */ fanPackets(10) },
    foundation: { role: 'foundation', count: 8, field: 'foundations' },
    tableau: {
      role: 'column',
      count: 10,
      lift: /* @__PURE__ */ run(downInSuit),
      land: downInAnySuit,
    },
  },
  places: [
    { stock: { x: 0, y: 0 }, foundation: { x: 2, y: 0 }, tableau: { x: 0, y: 1, room: 4.2 } },
    {
      stock: { x: 0, y: 0 },
      foundation: (index) => ({ x: 0.28, y: 1.1 + index * 0.24 }),
      tableau: { x: 1.7, y: 0, room: 4.6 },
    },
  ],
  deal({ piles, faceUp, faceDown }) {
    const columns = piles('tableau');
    for (let row = 0; row < 4; row++) faceDown(columns);
    faceDown(columns.filter((_, index) => index % 3 === 0));
    faceUp(columns);
  },
  draw: /* @__PURE__ */ dealToColumns('tableau', { noSpaces: true }),
  collect: /* @__PURE__ */ removeRuns('tableau', 'foundation'),
  scoring: /* @__PURE__ */ score({
    start: 500,
    points: ({ type }) => (type === 'completed' ? 100 : type === 'uncovered' ? 0 : -1),
  }),
  misplaced(pile, id) {
    if (kindOf(id) === 'tableau') return endsInWholeRun(pile) ? pile.at(-1) : undefined;
    const isWholeRun = pile.length === 13 && endsInWholeRun(pile);
    return kindOf(id) === 'foundation' && !isWholeRun ? pile.at(-1) : undefined;
  },
  winnableDeal,
  prefer: ({ card, onto }) => Number(card.suit === onto?.suit),
});
