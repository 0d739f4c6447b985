import { cardOfValue, isRed, type StandardCard } from '../cards/card';
import { flip } from '../cards/zones';
import { fail, ok, type Result } from '../result';
import {
  checkShape,
  kindOf,
  pileForSuit,
  pileOf,
  refusal,
  topCards,
  transfer,
} from '../solitaire/piles';
import type { Move, Pile, PileId, Position, Refusal } from '../solitaire/types';
import { FOUNDATIONS } from './piles';

export interface KlondikeOptions {
  /** How many cards a draw turns. */
  draw: 1 | 3;
}

export type KlondikePosition = Position<KlondikeOptions>;

export const buildsOn = (card: StandardCard, beneath: StandardCard): boolean =>
  card.value === beneath.value - 1 && isRed(card) !== isRed(beneath);

/** The draw, or with an empty stock the turning over of the waste. */
export function drawMove(position: KlondikePosition): Move {
  const stock = pileOf(position, 'stock').length;
  return stock
    ? { from: 'stock', to: 'waste', count: Math.min(stock, position.options.draw) }
    : { from: 'waste', to: 'stock', count: pileOf(position, 'waste').length };
}

export const isDraw = ({ from, to }: Move): boolean =>
  (from === 'stock' && to === 'waste') || (from === 'waste' && to === 'stock');

function checkDraw(position: KlondikePosition, move: Move): Refusal | undefined {
  const { from, count } = drawMove(position);
  if (count === 0) return refusal('nothing-to-draw');
  if (move.from !== from) return refusal(from === 'stock' ? 'stock-not-empty' : 'empty-pile');
  if (move.count !== count) return refusal('bad-count', [], { limit: count });
}

/** Why the top `count` cards of a pile cannot be picked up. */
export function checkLift(position: Position, pile: PileId, count: number): Refusal | undefined {
  const cards = topCards(position, pile, count);
  if (!cards[0]?.faceUp) return refusal(cards[0] ? 'face-down' : 'empty-pile');
  if (count > 1 && kindOf(pile) !== 'tableau') return refusal('top-card-only', cards);
}

function checkLanding(position: Position, cards: Pile, to: PileId): Refusal | undefined {
  const [card] = cards;
  const target = pileOf(position, to);
  const onto = target.at(-1);
  if (card && kindOf(to) === 'tableau') {
    if (!onto) return card.value === 13 ? undefined : refusal('king-only', cards);
    if (buildsOn(card, onto)) return undefined;
    return refusal(card.value === onto.value - 1 ? 'wrong-colour' : 'wrong-rank', cards, { onto });
  }
  if (!card || kindOf(to) !== 'foundation') return refusal('closed-pile', cards);
  if (cards.length > 1) return refusal('one-at-a-time', cards);
  if (to !== pileForSuit('foundation', card)) return refusal('wrong-foundation', cards);
  const wanted = cardOfValue(card.suit, target.length + 1);
  if (card.value !== wanted?.value) return refusal('out-of-order', cards, { wanted });
}

export function check(position: KlondikePosition, move: Move): Refusal | undefined {
  if (isDraw(move)) return checkDraw(position, move);
  return (
    checkShape(position, move) ??
    checkLift(position, move.from, move.count) ??
    checkLanding(position, topCards(position, move.from, move.count), move.to)
  );
}

export function play(position: KlondikePosition, move: Move): Result<KlondikePosition, Refusal> {
  const refused = check(position, move);
  if (refused) return fail(refused);
  const cards = topCards(position, move.from, move.count);
  if (isDraw(move)) {
    return ok(transfer(position, move, cards.map((card) => flip(card, !card.faceUp)).reverse()));
  }
  const left = pileOf(position, move.from).slice(0, -move.count);
  const uncovered = left.pop();
  if (uncovered) left.push(uncovered.faceUp ? uncovered : flip(uncovered, true));
  return ok(transfer(position, move, cards, left));
}

export const isWon = (position: Position): boolean =>
  FOUNDATIONS.every((pile) => pileOf(position, pile).length === 13);
