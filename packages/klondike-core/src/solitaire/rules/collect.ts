import type { CollectRule } from '../definition';
import { named } from '../meaning';
import { pileOf, pilesOfKind, topCards, transfer } from '../piles';
import type { Move, MoveEvent, Pile, PileId, Position } from '../types';
import { downInSuit, lengthOfRun } from './building';

/** A rule that gives more moves than this in a row is going round in a circle. */
const MOST_COLLECTED = 1000;

export const forcedMoves = <Options = unknown>(
  next: (position: Position<Options>) => Move | undefined,
): CollectRule<Options> => ({
  perform(start) {
    const events: MoveEvent[] = [];
    let position = start;
    for (let move; (move = next(position)); position = transfer(position, move)) {
      if (events.length >= MOST_COLLECTED) throw new RangeError('collect never stops giving moves');
      const { from, to, count } = move;
      // One card is no run.
      const type = count > 1 ? 'completed' : 'moved';
      events.push({ type, from, to, cards: topCards(position, from, count) });
    }
    return { piles: position.piles, events };
  },
});

export const endsInWholeRun = (pile: Pile): boolean => lengthOfRun(pile, downInSuit) === 13;

export const removeRuns = (columns: string, foundations: string): CollectRule =>
  named(
    { rule: 'removeRuns', columns, foundations },
    forcedMoves((position) => {
      const find = (kind: string, test: (pile: Pile) => boolean): PileId | undefined =>
        pilesOfKind(position, kind).find((id) => test(pileOf(position, id)));
      const from = find(columns, endsInWholeRun);
      const to = from && find(foundations, (pile) => pile.length === 0);
      return to ? { from, to, count: 13 } : undefined;
    }),
  );
