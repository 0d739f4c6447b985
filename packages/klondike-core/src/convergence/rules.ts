import { SUITS, cardOfValue, type StandardCard } from '../cards/card';
import { fail, ok, type Result } from '../result';
import { countsUpTo, movesPassing } from '../solitaire/listMoves';
import {
  checkShape,
  kindOf,
  numberOf,
  pileForSuit,
  pileOf,
  refusal,
  runLength,
  topCards,
  transfer,
} from '../solitaire/piles';
import type { Move, Pile, PileId, Position, Refusal } from '../solitaire/types';
import { COLUMNS, DOWN, UP, cellIds } from './piles';

export interface ConvergenceOptions {
  freeCells: 4 | 5 | 6 | 7;
}

export type ConvergencePosition = Position<ConvergenceOptions>;

export const buildsOn = (card: StandardCard, beneath: StandardCard): boolean =>
  card.suit === beneath.suit && card.value === beneath.value - 1;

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

/** The longest run that could reach a column card by card. */
function runLimit(position: ConvergencePosition, to: PileId): number {
  const empty = (piles: PileId[]): number =>
    piles.filter((pile) => pile !== to && pileOf(position, pile).length === 0).length;
  return (empty(cellIds(position.options.freeCells)) + 1) * 2 ** empty(COLUMNS);
}

/** Why the top `count` cards of a pile cannot be picked up. */
export function checkLift(position: Position, pile: PileId, count: number): Refusal | undefined {
  const cards = topCards(position, pile, count);
  if (cards.length === 0) return refusal('empty-pile');
  if (isFoundation(pile)) return refusal('stays-home', cards.slice(-1));
  if (runLength(cards, buildsOn) < count) return refusal('not-a-run', cards);
}

function checkLanding(position: ConvergencePosition, cards: Pile, to: PileId): Refusal | undefined {
  const [card] = cards;
  const kind = kindOf(to);
  const onto = pileOf(position, to).at(-1);
  if (!card) return refusal('empty-pile');
  if (kind === 'tableau') {
    if (onto && !buildsOn(card, onto)) {
      return refusal(card.value === onto.value - 1 ? 'wrong-suit' : 'wrong-rank', cards, { onto });
    }
    const limit = runLimit(position, to);
    return cards.length > limit ? refusal('run-too-long', cards, { limit }) : undefined;
  }
  if (kind !== 'down' && cards.length > 1) return refusal('one-at-a-time', cards);
  if (kind === 'cell') return onto && refusal('cell-taken', cards, { onto });
  if (to !== pileForSuit(kind, card)) return refusal('wrong-foundation', cards);
  const wanted = wantedBy(position, to);
  if (card.value !== wanted?.value) return refusal('out-of-order', cards, { wanted });
}

const check = (position: ConvergencePosition, move: Move): Refusal | undefined =>
  checkShape(position, move) ??
  checkLift(position, move.from, move.count) ??
  checkLanding(position, topCards(position, move.from, move.count), move.to);

export function play(
  position: ConvergencePosition,
  move: Move,
): Result<ConvergencePosition, Refusal> {
  const refused = check(position, move);
  return refused ? fail(refused) : ok(transfer(position, move));
}

export const legalMoves = (position: ConvergencePosition): Move[] =>
  movesPassing(position, check, (pile) =>
    isFoundation(pile) ? [] : countsUpTo(runLength(pileOf(position, pile), buildsOn)),
  );

export const isWon = (position: Position): boolean =>
  [...UP, ...DOWN].flatMap((pile) => pileOf(position, pile)).length === 52;
