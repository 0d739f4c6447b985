import type { Move, Position } from '#core/solitaire/types';
import type { Solution } from '#core/solver/types';

/** Runs one game's solver away from the main thread, or in short slices where it must. */
export interface Analyst<Options = unknown> {
  /**
   * Searches for at most `timeMs`. A new call cancels the one before, which then resolves to
   * `undefined`. Rejects only if the solver's code cannot be loaded.
   */
  solve(position: Position<Options>, timeMs: number): Promise<Solution | undefined>;
  cancel(): void;
  /** Ends the worker and any timer. A later `solve` starts afresh. */
  dispose(): void;
}

/** One game's help for the player. Nothing here loads the solver before the first `solve`. */
export interface Adviser<Options = unknown> {
  createAnalyst(): Analyst<Options>;
  /** A useful move found without a search. Following guesses never goes round in circles. */
  guess(position: Position<Options>): Move | undefined;
  /** True only if the game is certainly lost because every move left leads nowhere. */
  isStuck(position: Position<Options>): boolean;
}
