import { badArgument } from '../result';
import type { SolitaireGame } from '../solitaire/game';
import { checkFields } from '../solitaire/options';
import type { Position } from '../solitaire/types';
import type { Point, Size } from './geometry';
import { spotAt, type Spot, type TableLayout } from './hitTest';
import { computeLayout, type Hand } from './layout';

export interface LayOutOptions {
  /**
   * `left` mirrors the piles round the tableau.
   * @defaultValue 'right'
   */
  hand?: Hand;
}

/**
 * Where every pile and card of a position is drawn on a table of that size, with the largest cards
 * that fit. Throws, naming the argument, if one is not what it should be.
 * @example
 * const table = layOut(klondike, klondike.deal(24), { width: 800, height: 600 });
 * table.card; // { width, height }
 * table.piles[0]; // { pile: 'stock', slot: { x, y, width, height }, cards: [{ x, y }, …], … }
 */
export function layOut<Options>(
  game: SolitaireGame<Options>,
  position: Position<Options>,
  size: Size,
  options: LayOutOptions = {},
): TableLayout {
  if (!game?.table) badArgument('game', game, 'a game such as klondike');
  if (position?.game !== game.name) badArgument('position.game', position?.game, `"${game.name}"`);
  for (const { pile } of game.table.plans(game.readOptions(position.options))[0].places) {
    const cards = position.piles?.[pile];
    if (!Array.isArray(cards)) badArgument(`position.piles.${pile}`, cards, 'a list of cards');
  }
  for (const side of ['width', 'height'] as const) {
    const length = size?.[side];
    if (!(Number.isFinite(length) && length >= 0 && length <= 1e6)) {
      badArgument(`size.${side}`, length, 'a number from 0 to 1,000,000');
    }
  }
  if (typeof options !== 'object')
    badArgument('options', options, "an object like { hand: 'left' }");
  checkFields('options', options ?? {}, ['hand']);
  const hand = options?.hand ?? 'right';
  if (hand !== 'right' && hand !== 'left') badArgument('hand', hand, '"right" or "left"');

  const { card, piles } = computeLayout(game, position, size, hand);
  return {
    card,
    piles: piles.map(({ pile, role, slot, area, cards }) => ({ pile, role, slot, area, cards })),
  };
}

/**
 * The pile under a point, and how many cards a drag from there would take: the card that shows at
 * the point and those on top of it. The count is 0 on a pile but off its cards.
 * @example hitTest(table, { x: 60, y: 80 }) // { pile: 'stock', count: 1 }
 */
export function hitTest(table: TableLayout, point: Point): Spot | undefined {
  if (!Array.isArray(table?.piles)) badArgument('table.piles', undefined, 'what layOut returned');
  for (const axis of ['x', 'y'] as const) {
    if (!Number.isFinite(point?.[axis])) badArgument(`point.${axis}`, point?.[axis], 'a number');
  }
  return spotAt(table, point);
}
