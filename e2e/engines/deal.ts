// The deal that every test here plays, and the cards of its first moves.
import { klondike } from 'klondike-core';

export const DEAL = 24;
export const position = klondike.deal(DEAL, { draw: 1 });
export const move = klondike.legalMoves(position).find(({ to }) => to.startsWith('tableau'))!;
export const [uncovered, dragged] = position.piles[move.from]!.slice(-2).map(({ id }) => id);
/** In the order in which they are drawn. */
export const stock = position.piles.stock!.map(({ id }) => id).reverse();
