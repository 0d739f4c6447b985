import type { Move } from '../solitaire/types';
import { loadKey, type Outcome, type ReplayablePuzzle, type Work } from './puzzle';
import type { Search, Solution } from './types';

export interface SearchOptions {
  /** Whether to leave out the moves that a winning line can do without. It does by default. */
  shorten?: boolean;
}

interface Stages {
  /** Yields once for each position that it visits. */
  find: Work<Outcome>;
  shorten?: ((line: number[]) => Work<number[]>) | false;
  toMoves(line: number[]): Move[];
  stride?: Search['stride'];
}

/** Makes a resumable search of its stages. Shortening takes turns too, but counts as no positions. */
export function createSearch({ find, shorten, toMoves, stride }: Stages): Search {
  let nodes = 0;
  let found: number[] | undefined;
  let shortening: Work<number[]> | undefined;
  let solution: Solution | undefined;
  // The last position counts only now, or a limit that just allows it would stop the shortening.
  const conclude = (outcome: Outcome): Solution =>
    typeof outcome === 'string'
      ? { verdict: outcome, nodes: nodes + 1 }
      : { verdict: 'winnable', moves: toMoves(outcome), nodes: nodes + 1 };

  function takeTurn(): Outcome | undefined {
    if (!shortening) {
      const { done, value } = find.next();
      if (!done) return void nodes++;
      if (typeof value === 'string' || !shorten) return value;
      shortening = shorten((found = value));
    }
    const { done, value } = shortening.next();
    return done ? value : undefined;
  }

  return {
    stride,
    get nodes(): number {
      return solution?.nodes ?? nodes;
    },
    advance(count: number): Solution | undefined {
      for (let left = count; left > 0 && !solution; left--) {
        const outcome = takeTurn();
        if (outcome) solution = conclude(outcome);
      }
      return solution;
    },
    provisional: () => found && conclude(found),
  };
}

/** A line that has lost more steps than this to one omission hardly ever wins. */
const MOST_SKIPPED = 3;
const STEPS_PER_YIELD = 8;

/**
 * Makes the stage that shortens lines from the puzzle's present board, since a person is to follow
 * them. It leaves out each step in turn, along with the later ones that are then illegal, and keeps
 * the result if it still wins.
 */
export function shortener(puzzle: ReplayablePuzzle): (line: number[]) => Work<number[]> {
  const start = puzzle.key.slice();

  return function* (line) {
    const key = start.slice();
    const kept: number[] = [];
    let rest = line;
    for (let step = rest[0]; step !== undefined; step = rest[0]) {
      rest = rest.slice(1);
      loadKey(puzzle, key);
      const played: number[] = [];
      for (let at = 0; at < rest.length && at - played.length <= MOST_SKIPPED; at++) {
        const next = rest[at] ?? 0;
        if (puzzle.isWon()) break;
        if (puzzle.tryStep(next)) played.push(next);
        if (at % STEPS_PER_YIELD === 0) yield;
      }
      if (puzzle.isWon()) rest = played;
      else {
        puzzle.reset();
        puzzle.tryStep(step);
        key.set(puzzle.key);
        kept.push(step);
      }
    }
    return kept;
  };
}
