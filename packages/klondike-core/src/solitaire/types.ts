import type { StandardCard } from '../cards/card';
import type { Result } from '../result';

/** `stock`, `waste`, or a kind and a number from 1, such as `tableau-4`. */
export type PileId = string;

/** Cards from the bottom up. */
export type Pile = readonly StandardCard[];

/** Where every card lies. Immutable, and it survives JSON. */
export interface Position<Options = unknown> {
  readonly game: string;
  readonly options: Options;
  readonly piles: Readonly<Record<PileId, Pile>>;
}

/** The top `count` cards of one pile go to another. */
export interface Move {
  from: PileId;
  to: PileId;
  count: number;
}

export type RefusalCode =
  | 'unknown-pile'
  | 'same-pile'
  | 'empty-pile'
  | 'bad-count'
  | 'face-down'
  | 'top-card-only'
  | 'not-a-run'
  | 'stays-home'
  | 'closed-pile'
  | 'one-at-a-time'
  | 'wrong-rank'
  | 'wrong-colour'
  | 'wrong-suit'
  | 'wrong-foundation'
  | 'out-of-order'
  | 'king-only'
  | 'cell-taken'
  | 'run-too-long'
  | 'stock-not-empty'
  | 'nothing-to-draw'
  | 'nowhere-to-go'
  | 'not-in-play';

/** Why a move was not made. It never holds a face-down card. */
export interface Refusal {
  code: RefusalCode;
  /** The cards that were to move, from the bottom up. */
  cards: Pile;
  /** The card that they were to go on. */
  onto?: StandardCard;
  /** The card that the foundation wants next. */
  wanted?: StandardCard;
  /** The most cards that could have moved. */
  limit?: number;
}

/** Why a layout was not accepted. */
export interface LayoutError {
  code: 'bad-shape' | 'unknown-card' | 'doubled-card' | 'missing-card' | 'impossible-pile';
  message: string;
  /** The card at fault, as it was written or by its id. */
  card?: string;
}

/** The rules of a patience game. `Given` is its options as a caller may write them. */
export interface Solitaire<Options, Layout, Given = Partial<Options>> {
  /** The deal of that number, from 1 to 2³¹−1. A number never changes its meaning. */
  deal(number: number, options?: Given): Position<Options>;
  /** Checks a layout of card ids and makes a position of it. */
  fromLayout(layout: Layout, options?: Given): Result<Position<Options>, LayoutError>;
  /** Exactly the moves that `play` accepts. */
  legalMoves(position: Position<Options>): Move[];
  play(position: Position<Options>, move: Move): Result<Position<Options>, Refusal>;
  isWon(position: Position<Options>): boolean;
}
