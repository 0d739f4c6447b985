import type { Board } from './board';
import { isCollected, isWatched, type Draw, type Model } from './model';

/** A stock and a waste that do nothing but offer the waste's top card. */
export type Talon = Extract<Draw, { rule: 'drawToWaste' }>;

/**
 * The game's talon, if it has such a one. A draw then changes no other move and no other move
 * changes a draw, so every draw can wait until the card that it turns up is played.
 */
export function findTalon(model: Model): Talon | undefined {
  const { draw, piles, goal } = model;
  if (draw?.rule !== 'drawToWaste') return undefined;
  const [stock, waste] = [piles[draw.stock], piles[draw.waste]];
  if (!stock || stock.turnsUp || stock.hidden < stock.cards.length) return undefined;
  if (waste?.role !== 'waste' || waste.lift.most !== 1 || waste.land.most || waste.hidden) {
    return undefined;
  }
  const isUsed = (pile: number): boolean =>
    isCollected(model, pile) ||
    isWatched(model, pile) ||
    (goal.rule !== 'allHome' && goal.piles.includes(pile));
  return isUsed(draw.stock) || isUsed(draw.waste) ? undefined : draw;
}

/** The cards that drawing alone brings to the top of the waste, the soonest first. */
export function drawableCards(board: Board, { stock, waste, cards: perDraw }: Talon): number[] {
  const drawn = board.sizeOf(waste);
  const total = drawn + board.sizeOf(stock);
  const topAfter = (count: number): number =>
    count <= drawn ? board.cardAt(waste, count - 1) : board.cardAt(stock, total - count);
  const cards: number[] = [];
  for (let count = drawn || perDraw; count < total; count += perDraw) cards.push(topAfter(count));
  if (total > 0) cards.push(topAfter(total));
  // A later pass turns up what the next one does, and leaves fewer redeals.
  const isInStep = drawn % perDraw === 0;
  const end = board.redeals === 0 ? 0 : isInStep ? drawn : total;
  for (let count = perDraw; count < end; count += perDraw) cards.push(topAfter(count));
  return cards;
}
