import type { StandardCard } from '../cards/card';
import type { Result } from '../result';

/** `stock`, `waste`, or a kind and a number from 1, such as `tableau-4`. */
export type PileId = string;

/** Cards from the bottom up. */
export type Pile = readonly StandardCard[];

/** Card ids from the bottom up. */
export type CardIds = readonly string[];

/** Where every card lies. Immutable, and it survives JSON. */
export interface Position<Options = unknown> {
  readonly game: string;
  readonly options: Options;
  readonly piles: Readonly<Record<PileId, Pile>>;
  /** Present in a game that is scored. It depends on the moves alone, never on the time. */
  readonly score?: number;
  /** How often the cards have been dealt again or the waste turned over. Present where a limit or the score needs it. */
  readonly redeals?: number;
  /** How many moves were made since the last draw. Present where the score needs it. */
  readonly streak?: number;
}

/** The top `count` cards of one pile go to another. */
export interface Move {
  from: PileId;
  to: PileId;
  count: number;
  /** In a game of pairs, the pile whose top card leaves together with this one. */
  with?: PileId;
}

/** One thing that happened in a move. It never holds a face-down card. */
export type MoveEvent =
  /** Cards went from one pile to another. A pair lists both of its cards. */
  | { type: 'moved'; from: PileId; to: PileId; cards: Pile }
  /** Cards were turned from the stock onto the waste. The one that plays is last. */
  | { type: 'drew'; from: PileId; to: PileId; cards: Pile }
  /** The stock gave one card to each column, from the left. */
  | { type: 'dealt'; from: PileId; cards: Pile }
  /** The waste was turned over to make a new stock. */
  | { type: 'recycled' }
  /** The tableau was gathered, shuffled and dealt again. The cards are in the order of that deal. */
  | { type: 'reshuffled'; cards: Pile }
  /** A card is now free to play. `turned` says that it lay face down until this move. */
  | { type: 'uncovered'; pile: PileId; card: StandardCard; turned: boolean }
  /** A finished run left the tableau by itself. */
  | { type: 'completed'; from: PileId; to: PileId; cards: Pile };

/** The position after a move, and what happened on the way, in order. */
export interface MoveOutcome<Options = unknown> {
  position: Position<Options>;
  events: readonly MoveEvent[];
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
  | 'stays-empty'
  | 'no-building'
  | 'on-base-rank'
  | 'not-outranked'
  | 'cell-taken'
  | 'run-too-long'
  | 'stock-not-empty'
  | 'nothing-to-draw'
  | 'nowhere-to-go'
  | 'not-in-play'
  | 'covered'
  | 'not-a-pair'
  | 'needs-a-pair'
  | 'empty-column'
  | 'no-passes-left'
  | 'no-redeals-left'
  | 'not-allowed'
  | 'bad-move'
  | 'bad-deal'
  | 'too-many-moves';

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
  /** The cause in words, from `replay` or a rule of your own. The table shows and speaks it. */
  reason?: string;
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

/** The options of a game that has none. */
export type NoOptions = Record<never, never>;
