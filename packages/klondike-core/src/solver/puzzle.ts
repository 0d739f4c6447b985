/**
 * A game as the shared searches see it: one board that is changed in place, since making an object
 * for each position would take most of their time. A step is a move that the game has packed into a
 * number, together with whatever must follow it.
 */
export interface Puzzle {
  /** The whole board and no hash, so two boards that differ in a way that matters never share it. */
  readonly key: Int32Array;
  /**
   * Says that the key's last word counts the draws used up. Of two boards that are otherwise the
   * same, the one with fewer draws must be able to do all that the other can.
   */
  readonly countsDraws?: boolean;
  /** Rebuilds the board after a search has written to `key`. */
  load(): void;
  /** Goes back to the board that was last loaded. */
  reset(): void;
  /** Legal steps from this board. If it can be won, at least one of them must keep it so. */
  steps(): number[];
  play(step: number): void;
  isWon(): boolean;
}

/** A puzzle whose steps still make sense on another board, so that its lines can be shortened. */
export interface ReplayablePuzzle extends Puzzle {
  /** Plays the step if it is legal here and changes something. */
  tryStep(step: number): boolean;
}

/** The steps to a win, or why there are none. */
export type Outcome = number[] | 'unwinnable' | 'unknown';

/** Work that can be paused wherever it yields. */
export type Work<Result> = Generator<void, Result>;

export function loadKey(puzzle: Puzzle, key: Int32Array): void {
  puzzle.key.set(key);
  puzzle.load();
}
