import type { Move, Position } from '../solitaire/types';
import type { Solution } from '../solver/types';

/** What to play next, judged only by what the player has seen. */
export interface Advice {
  /**
   * The moves up to the first that cannot be taken back or that shows an unknown card, draws
   * included. There are none if no useful move is left, or if the game is won.
   */
  moves: Move[];
  /** How often following the advice wins from here, from 0 to 1. */
  chance: number;
}

/**
 * A game to review. Everything in a review counts from 0: position `n` is the one after `n` moves,
 * so move `n` leads from position `n` to position `n + 1`.
 */
export interface PlayedGame<Options = unknown> {
  start: Position<Options>;
  moves: readonly Move[];
  /** The ids of the face-down cards whose places the player knew at the start. */
  seen: readonly string[];
}

/** A move that lowered the chance of winning, judged by what the player had seen when making it. */
export interface Mark {
  move: number;
  /** A drop of at least 5, 10 and 15 points. */
  severity: 'inaccuracy' | 'mistake' | 'blunder';
  /** How much of the chance it cost, from 0 to 1. */
  drop: number;
  /** What the advice was instead. It is never empty, and its last move is the one that matters. */
  better: Move[];
}

/** A move that showed an unlucky card. Nobody is to blame for this drop. */
export interface BadLuck {
  move: number;
  drop: number;
}

/** What the exact solver, which sees every card, makes of the game. */
export type Hindsight =
  | { outcome: 'won' | 'still-winnable' | 'never-winnable' | 'undecided' }
  /** The game could be won before `move` and not after. `better` is a whole winning line instead. */
  | { outcome: 'thrown-away'; move: number; better: Move[] };

export interface ExactReview {
  /** One for each position, or `undefined` while it is being worked out. */
  verdicts: (Solution['verdict'] | undefined)[];
  /** Present once it is known. */
  hindsight?: Hindsight;
}

/** One piece of a fair review, which arrive in the order of the game. */
export interface FairFinding {
  /** The positions from `first` to `last` differ only by moves that can be taken back. */
  first: number;
  last: number;
  chance: number;
  /** These are about the move that led to `first`. */
  mark?: Mark;
  badLuck?: BadLuck;
}

export interface FairReview {
  /** One for each position, or `undefined` while it is being worked out. */
  chances: (number | undefined)[];
  marks: Mark[];
  badLuck: BadLuck[];
}

/** A review so far. */
export interface Review extends ExactReview {
  /** Present from the start in a game that has fair advice. */
  fair?: FairReview;
  /** The share of the work that is done. It is 1 only when all of it is. */
  progress: number;
}
