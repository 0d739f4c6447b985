import { SUITS, cardOfValue, type StandardCard } from '../../cards/card';
import { buildSolitaire } from '../../solitaire/buildSolitaire';
import type { GivenOptions, LandRule, Places, Referee } from '../../solitaire/definition';
import type { SolitaireGame } from '../../solitaire/game';
import { kindOf, numberOf, pileForSuit, pileOf, pilesOfKind } from '../../solitaire/piles';
import { downInSuit, lengthOfRun, oneAtATime, ownSuit, run } from '../../solitaire/rules/building';
import { oneCard, roomToMove } from '../../solitaire/rules/cells';
import type { CardIds, Move, PileId, Position } from '../../solitaire/types';
import { winnableDeal } from './winnableDeals';

export const FREE_CELLS = [4, 5, 6, 7] as const;

export interface ConvergenceOptions {
  freeCells: 4 | 5 | 6 | 7;
}

export type ConvergencePosition = Position<ConvergenceOptions>;

/** Every list holds card ids with the top card last. */
export interface ConvergenceLayout {
  /** The eight columns. */
  tableau: readonly CardIds[];
  /** The card in each free cell from the left, or `null` for an empty one. */
  cells?: readonly (string | null)[];
  /** The four foundations from the ace, in the order ♠ ♥ ♦ ♣. */
  up?: readonly CardIds[];
  /** The four foundations from the king, in the same order. */
  down?: readonly CardIds[];
}

export const isFoundation = (pile: PileId): boolean => /^(up|down)-/.test(pile);

/** The card that a foundation takes next, until its suit is finished. */
export function wantedBy(position: Position, pile: PileId): StandardCard | undefined {
  const suit = SUITS[numberOf(pile) - 1];
  if (!suit || !isFoundation(pile)) return undefined;
  const up = pileOf(position, `up-${numberOf(pile)}`).length;
  const down = pileOf(position, `down-${numberOf(pile)}`).length;
  if (up + down === 13) return undefined;
  return cardOfValue(suit, kindOf(pile) === 'up' ? up + 1 : 13 - down);
}

const isWanted: LandRule = ({ card, position, to }) => {
  const wanted = wantedBy(position, to);
  return card.value === wanted?.value || { code: 'out-of-order', wanted };
};

/** The tapped card goes up if it can. Otherwise the whole run that it is part of goes down. */
function tap(position: Position, from: PileId, count: number, referee: Referee): Move | undefined {
  const length = lengthOfRun(pileOf(position, from), downInSuit);
  const card = pileOf(position, from).at(-1);
  if (!card || count < 1 || count > length) return undefined;
  return [
    { from, to: pileForSuit('up', card), count },
    { from, to: pileForSuit('down', card), count: length },
  ].find((move) => referee.movesOf(position, from, move.count).some(({ to }) => to === move.to));
}

function nextHome(position: Position, referee: Referee): Move | undefined {
  for (const pile of [...pilesOfKind(position, 'cell'), ...pilesOfKind(position, 'tableau')]) {
    const move = tap(position, pile, 1, referee);
    if (move) return move;
  }
}

/** A row of slots, with the label of the wanted card beneath them, in card heights. */
const ROW = 1.26;

/** Each suit's two foundations sit side by side, so that the ranks between them can be read off. */
function places({ freeCells }: ConvergenceOptions): Places[] {
  const cellsAcross = Math.ceil(freeCells / 4);
  const left = cellsAcross + 0.25;
  return [
    {
      up: (suit) => ({ x: suit * 2 + 0.03, y: 0 }),
      down: (suit) => ({ x: suit * 2 + 0.97, y: 0 }),
      cell: { x: (8 - freeCells) / 2, y: ROW },
      tableau: { x: 0, y: ROW + 1 },
    },
    {
      up: (suit) => ({ x: left + suit * 2 + 0.03, y: 0 }),
      down: (suit) => ({ x: left + suit * 2 + 0.97, y: 0 }),
      cell: (index) => ({ x: index % cellsAcross, y: Math.floor(index / cellsAcross) * 1.08 }),
      tableau: { x: left, y: ROW, room: 3.4 },
    },
    {
      cell: (index) => ({ x: index % cellsAcross, y: Math.floor(index / cellsAcross) * ROW }),
      tableau: { x: left, y: 0, room: 4 },
      up: (suit) => ({ x: left + 8.28, y: suit * ROW }),
      down: (suit) => ({ x: left + 9.22, y: suit * ROW }),
    },
  ];
}

/** Cheery Chimp's Convergence: each suit has two foundations that build towards each other. */
export const convergence: SolitaireGame<
  ConvergenceOptions,
  ConvergenceLayout,
  GivenOptions<ConvergenceOptions>
> = /* @__PURE__ */ buildSolitaire<ConvergenceOptions, string, ConvergenceLayout>({
  name: 'convergence',
  options: { freeCells: FREE_CELLS },
  piles: {
    cell: { role: 'cell', count: ({ freeCells }) => freeCells, field: 'cells', land: oneCard },
    up: {
      role: 'foundation',
      count: 4,
      land: [oneAtATime, ownSuit, isWanted],
      mark: (suit) => ({ rank: 'A', suit: SUITS[suit] }),
    },
    down: {
      role: 'foundation',
      count: 4,
      land: [ownSuit, isWanted],
      mark: (suit) => ({ rank: 'K', suit: SUITS[suit] }),
    },
    tableau: {
      role: 'column',
      count: 8,
      lift: /* @__PURE__ */ run(downInSuit),
      land: [downInSuit, /* @__PURE__ */ roomToMove('cell')],
    },
  },
  places,
  deal({ piles, faceUp }) {
    for (let row = 0; row < 7; row++) faceUp(piles('tableau').slice(0, row < 6 ? 8 : 4));
  },
  winnableDeal,
  tap,
  nextHome,
  wantedBy,
});
