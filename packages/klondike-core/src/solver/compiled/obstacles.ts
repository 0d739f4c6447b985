import type { Board } from './board';
import { ACE, EVERY_FACE, NO_FACE, allows, faceBelow, rankOf, suitOf } from './faces';
import { firstRank, foundationsOf } from './foundations';
import { cardsLeft } from './goal';
import type { Model, PileModel } from './model';

/** What a board has that tends to stand between it and a win. */
export interface Obstacles {
  /** Cards that are not yet where the win needs them. */
  left: number;
  /** Face-down cards outside the stock. */
  hidden: number;
  /** Cards that lie on one on which they could not have been built. */
  breaks: number;
  /** Cards that lie over one of their own suit which goes home sooner. */
  blockers: number;
  /** Cards that lie over one of any suit which goes home sooner. */
  inversions: number;
  /** Cards that lie over those which could go home now. */
  burden: number;
  /** Cells that hold a card. */
  cells: number;
  /** Other piles that are not empty, and would take a card if they were. */
  columns: number;
  /** Cards in piles that cannot be built on. */
  reserve: number;
  stock: number;
  /** Cards in the waste. While a redeal is left they count as stock. */
  waste: number;
  /** Redeals used, where they are limited. */
  redeals: number;
}

export const NO_OBSTACLES: Readonly<Obstacles> = {
  left: 0,
  hidden: 0,
  breaks: 0,
  blockers: 0,
  inversions: 0,
  burden: 0,
  cells: 0,
  columns: 0,
  reserve: 0,
  stock: 0,
  waste: 0,
  redeals: 0,
};

export const weigh = (found: Obstacles, weights: Obstacles): number =>
  found.left * weights.left +
  found.hidden * weights.hidden +
  found.breaks * weights.breaks +
  found.blockers * weights.blockers +
  found.inversions * weights.inversions +
  found.burden * weights.burden +
  found.cells * weights.cells +
  found.columns * weights.columns +
  found.reserve * weights.reserve +
  found.stock * weights.stock +
  found.waste * weights.waste +
  found.redeals * weights.redeals;

/** Makes the function that counts the obstacles on a model's boards. */
export function obstacleCounter(model: Model): (board: Board) => Obstacles {
  const { piles, draw } = model;
  const homes = foundationsOf(model);
  const areAcesHigh = homes.some(({ land }) => land.outrankers.length > 0);
  // A waste that gives no cards is where they are cleared to, and so is no obstacle.
  const waste =
    draw?.rule === 'drawToWaste' && piles[draw.waste]?.lift.most ? draw.waste : undefined;
  const inPlay = piles.filter(
    ({ index, role, lift }) =>
      role !== 'foundation' && index !== draw?.stock && (lift.most > 0 || role === 'reserve'),
  );
  const hasSpace = piles.map(({ land }) =>
    EVERY_FACE.some((face) => allows(land.fits, face, NO_FACE)),
  );
  const lowestOfSuit = new Uint8Array(4);
  const isOnTop = new Uint8Array(NO_FACE + 1);

  function addPile(found: Obstacles, board: Board, pile: PileModel, base: number): void {
    const { index, land, role } = pile;
    const size = board.sizeOf(index);
    if (size === 0) return;
    found.hidden += board.hiddenIn(index);
    if (role === 'cell') return void found.cells++;
    if (hasSpace[index]) found.columns++;
    if (index !== waste && land.most === 0) found.reserve += size;
    for (let suit = 0; suit < 4; suit++) lowestOfSuit[suit] = 13;
    for (let row = 0, lowest = 13, beneath = NO_FACE; row < size; row++) {
      const face = board.faceAt(index, row);
      const turn = (rankOf(face) + 13 - base) % 13;
      const suit = suitOf(face);
      if (land.most > 0 && !allows(land.fits, face, beneath)) found.breaks++;
      if (turn > (lowestOfSuit[suit] ?? 0)) found.blockers++;
      else lowestOfSuit[suit] = turn;
      if (turn > lowest) found.inversions++;
      else lowest = turn;
      if (turn === 0 || isOnTop[faceBelow(face)]) found.burden += size - 1 - row;
      beneath = face;
    }
  }

  return (board) => {
    const found = { ...NO_OBSTACLES };
    const base = areAcesHigh ? ACE + 1 : (firstRank(board, homes) ?? ACE);
    found.left = cardsLeft(board);
    if (model.redeals < Infinity) found.redeals = model.redeals - board.redeals;
    if (draw) found.stock = board.sizeOf(draw.stock);
    if (waste !== undefined) found[board.redeals > 0 ? 'stock' : 'waste'] += board.sizeOf(waste);
    for (const { index } of homes) isOnTop[board.topFace(index)] = 1;
    for (const pile of inPlay) {
      if (pile.index !== waste || board.redeals === 0) addPile(found, board, pile, base);
    }
    for (const { index } of homes) isOnTop[board.topFace(index)] = 0;
    return found;
  };
}
