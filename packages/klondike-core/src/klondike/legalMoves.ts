import { countsUpTo, movesPassing } from '../solitaire/listMoves';
import { pileOf } from '../solitaire/piles';
import type { Move, PileId } from '../solitaire/types';
import { check, checkLift, drawMove, isDraw, type KlondikePosition } from './rules';

/** Apart from the rules, because a table needs no list until a hint is asked for. */
export function legalMoves(position: KlondikePosition): Move[] {
  const draw = drawMove(position);
  const lifts = (pile: PileId): number[] =>
    countsUpTo(pileOf(position, pile).length).filter((count) => !checkLift(position, pile, count));
  const others = movesPassing(position, check, lifts).filter((move) => !isDraw(move));
  return draw.count ? [draw, ...others] : others;
}
