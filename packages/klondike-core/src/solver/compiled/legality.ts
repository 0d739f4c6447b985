import type { Board } from './board';
import { ACE, NO_FACE, allows, rankOf, suitOf } from './faces';
import type { PileModel } from './model';

export const isCovered = (board: Board, { covers }: PileModel): boolean =>
  covers.length > 0 && board.countEmpty(covers) < covers.length;

/** The most cards that can be picked up from a pile. Any fewer can be too. */
export function liftable(board: Board, pile: PileModel): number {
  const { index, lift } = pile;
  const size = board.sizeOf(index);
  const most = Math.min(lift.most, size - board.hiddenIn(index));
  if (most === 0 || isCovered(board, pile)) return 0;
  if (!lift.run) return most;
  let count = 1;
  for (let row = size - 1; count < most; count++, row--) {
    if (!allows(lift.run, board.faceAt(index, row), board.faceAt(index, row - 1))) break;
  }
  return count;
}

/** The rank that starts these piles under `upFromBase`, once one of them has a card. */
export function baseRank(board: Board, piles: readonly number[]): number | undefined {
  for (const pile of piles) if (board.sizeOf(pile) > 0) return rankOf(board.faceAt(pile, 0));
  return undefined;
}

const acesHigh = (face: number): number => (rankOf(face) === ACE ? 13 : rankOf(face));

function isOutranked(board: Board, face: number, piles: readonly number[]): boolean {
  for (const pile of piles) {
    const top = board.topFace(pile);
    if (top !== NO_FACE && suitOf(top) === suitOf(face) && acesHigh(top) > acesHigh(face)) {
      return true;
    }
  }
  return false;
}

/** Whether a pile takes a card of that face, if it comes alone. */
export function takes(board: Board, pile: PileModel, face: number): boolean {
  const { index, land } = pile;
  if (!allows(land.fits, face, board.topFace(index)) || isCovered(board, pile)) return false;
  if (land.fromBase) {
    const size = board.sizeOf(index);
    if (size === 13) return false;
    if (size === 0 && (baseRank(board, pile.kin) ?? rankOf(face)) !== rankOf(face)) return false;
  }
  for (const piles of land.outrankers) if (!isOutranked(board, face, piles)) return false;
  return true;
}

/** How many other empty piles of the kind of `to` would take each of these cards but the first. */
function countSpaces(board: Board, from: number, to: PileModel, count: number): number {
  const size = board.sizeOf(from);
  let spaces = 0;
  for (const index of to.kin) {
    const space = board.model.piles[index];
    if (!space || space === to || board.sizeOf(index) > 0) continue;
    let row = size - count + 1;
    while (row < size && takes(board, space, board.faceAt(from, row))) row++;
    if (row === size) spaces++;
  }
  return spaces;
}

/** Whether the top `count` cards of a pile, which can be lifted, may go to another. */
export function canLand(board: Board, from: PileModel, to: PileModel, count: number): boolean {
  if (from === to || count > to.land.most || from.drawsTo.includes(to.index)) return false;
  if (!takes(board, to, board.faceAt(from.index, board.sizeOf(from.index) - count))) return false;
  if (count === 1) return true;
  for (const cells of to.land.rooms) {
    const limit = (board.countEmpty(cells) + 1) * 2 ** countSpaces(board, from.index, to, count);
    if (count > limit) return false;
  }
  return true;
}
