import { BucketQueue } from '../../../solver/bucketQueue';
import { PositionTable } from '../../../solver/positionTable';
import type { Work } from '../../../solver/puzzle';
import { DEAL, type Board } from './board';

/** How many moves may bring no tidier board before it is time to deal. */
const PATIENCE = 9;
/** With no deal left to turn to, a search may as well go on for longer. */
const LAST_PATIENCE = 27;
/** How many boards in a beam may differ only by moves that can be taken back. */
const MOST_ALIKE = { afterMove: 4, afterDeal: 2 };
/** At 128 bytes each. */
const MOST_POSITIONS = 400_000;

/** Steps that are weighed but not yet taken, since most of them will never be. */
class Candidates {
  private readonly queue = new BucketQueue();
  /** A parent, a step and a signature for each. */
  private readonly fields: number[] = [];

  /** Adds the step that has just been played on the board. */
  add(board: Board, parent: number, step: number): void {
    this.queue.push(this.fields.length, board.disorder);
    this.fields.push(parent, step, board.signature >> 2);
  }

  /** Makes positions of the tidiest. Few may be alike, or one idea would fill the whole beam. */
  *choose(board: Board, table: PositionTable, width: number, mostAlike: number): Work<number[]> {
    const { queue, fields } = this;
    const beam: number[] = [];
    const alike = new Map<number, number>();
    for (let at = queue.pop(); at !== undefined && beam.length < width; at = queue.pop()) {
      const [parent, step, signature] = [fields[at] ?? 0, fields[at + 1] ?? 0, fields[at + 2] ?? 0];
      const count = alike.get(signature) ?? 0;
      if (count >= mostAlike) continue;
      table.load(parent);
      board.play(step);
      const position = table.add(parent, step);
      if (position) {
        beam.push(position);
        alike.set(signature, count + 1);
      }
      yield;
    }
    return beam;
  }
}

/**
 * Looks for a win by keeping only the `width` tidiest boards after each move. Between two deals it
 * goes on while it finds tidier ones, and then carries on from those on which the next deal falls
 * best. It yields after each position, and finding nothing proves nothing.
 */
export function* beamSearch(board: Board, width: number): Work<number[] | undefined> {
  const table = new PositionTable(board);
  let beam = [table.add(0, 0)];
  while (beam.length > 0) {
    const deals = new Candidates();
    let least = Infinity;
    for (let idle = 0, patience = PATIENCE; beam.length > 0 && idle < patience; idle++) {
      const moves = new Candidates();
      for (const position of beam) {
        table.load(position);
        if (board.stockLeft === 0) patience = LAST_PATIENCE;
        if (board.disorder < least) [least, idle] = [board.disorder, 0];
        for (const step of board.steps(true)) {
          board.play(step);
          if (board.isWon()) return [...table.stepsTo(position), step];
          (step === DEAL ? deals : moves).add(board, position, step);
          board.reset();
        }
        yield;
      }
      if (table.size > MOST_POSITIONS) return undefined;
      beam = yield* moves.choose(board, table, width, MOST_ALIKE.afterMove);
    }
    beam = yield* deals.choose(board, table, width, MOST_ALIKE.afterDeal);
  }
  return undefined;
}
