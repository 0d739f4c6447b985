import { reshuffled } from '../../solitaire/rules/reshuffle';
import type { Board } from './board';
import type { Draw } from './model';

/** The top `count` cards of one pile go to another, as in a `Move`. */
export type BoardMove = [from: number, to: number, count: number];

export function canDraw(board: Board, draw: Draw): boolean {
  const hasStock = board.sizeOf(draw.stock) > 0;
  switch (draw.rule) {
    case 'drawToWaste':
      return hasStock || (board.redeals > 0 && board.sizeOf(draw.waste) > 0);
    case 'dealToColumns':
      return hasStock && !(draw.noSpaces && board.countEmpty(draw.targets) > 0);
    case 'reshuffle':
      return board.redeals > 0 && board.countEmpty(draw.targets) < draw.targets.length;
  }
}

/** Whether a deal to the columns or a reshuffle is still to come. Both care which pile is which. */
export function willDeal(board: Board): boolean {
  const { draw } = board.model;
  if (!draw || draw.rule === 'drawToWaste') return false;
  return board.sizeOf(draw.stock) > 0 || board.redeals > 0;
}

/** The move that the game takes for the next draw. */
export function drawMove(board: Board, draw: Draw): BoardMove {
  const { stock, targets } = draw;
  const [size, first = 0] = [board.sizeOf(stock), targets[0]];
  if (draw.rule === 'reshuffle') return [stock, first, 1];
  if (draw.rule === 'dealToColumns') return [stock, first, Math.min(size, targets.length)];
  return size ? [stock, first, Math.min(size, draw.cards)] : [first, stock, board.sizeOf(first)];
}

/** Puts the waste back on the stock, face down. */
function recycle(board: Board, stock: number, waste: number): void {
  board.turnOver(waste, stock, board.sizeOf(waste));
  board.hidden[stock] = board.sizeOf(stock);
}

function reshuffle(board: Board, piles: readonly number[], perPile: number): void {
  const { cards } = board.model;
  const gathered: number[] = [];
  for (const pile of piles) {
    for (let row = 0; row < board.sizeOf(pile); row++) gathered.push(board.cardAt(pile, row));
    board.cut(pile, 0);
  }
  const size = Math.max(perPile, Math.ceil(gathered.length / piles.length));
  reshuffled(gathered.flatMap((card) => cards[card] ?? [])).forEach((card, at) => {
    board.push(piles[Math.floor(at / size)] ?? 0, cards.indexOf(card));
  });
}

/** Makes a draw that is legal, without what follows from it. */
export function makeDraw(board: Board, draw: Draw): void {
  const { stock, targets } = draw;
  const size = board.sizeOf(stock);
  if (draw.rule === 'dealToColumns') {
    for (const pile of targets.slice(0, size)) board.transfer(stock, pile, 1);
  } else if (draw.rule === 'drawToWaste' && size > 0) {
    board.turnOver(stock, draw.waste, Math.min(size, draw.cards));
  } else {
    if (draw.rule === 'reshuffle') reshuffle(board, targets, draw.cards);
    else recycle(board, stock, draw.waste);
    board.redeals--;
  }
}
