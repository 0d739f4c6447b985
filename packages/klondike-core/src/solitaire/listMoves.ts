import type { Move, PileId, Position, Refusal } from './types';

/** Every move that `check` lets through, so that listing and playing cannot disagree. */
export function movesPassing<P extends Position>(
  position: P,
  check: (position: P, move: Move) => Refusal | undefined,
  countsFrom: (pile: PileId) => number[],
): Move[] {
  const ids = Object.keys(position.piles);
  return ids
    .flatMap((from) => countsFrom(from).flatMap((count) => ids.map((to) => ({ from, to, count }))))
    .filter((move) => !check(position, move));
}

export const countsUpTo = (most: number): number[] =>
  Array.from({ length: most }, (_, index) => index + 1);
