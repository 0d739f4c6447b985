import type { StandardCard } from '../cards/card';
import type { Result } from '../result';
import type { SolitaireDefinition, SolitaireLayout } from './definition';
import type { CursorRules, PileMark, PileRole, Plan } from './plan';
import type { Move, MoveOutcome, NoOptions, PileId, Position, Refusal, Solitaire } from './types';

export type OptionValue = string | number | boolean;

/** What the table, the store and the saves ask of a game, beyond its rules. */
export interface TableRules<Options = unknown> {
  /** What the game was made from, for its help, its search and its house rules. */
  definition: SolitaireDefinition<Readonly<Record<string, OptionValue | undefined>>>;
  /** Names a set of options in statistics and in save keys, such as `3` or `3-vegas-3`. */
  variantOf(options: Options): string;
  /** One of a frozen list of deals that are proved winnable with these options, if there is one. */
  winnableDeal(index: number, options: Options): number | undefined;
  /** The layout takes whichever plan gives the largest cards. */
  plans(options: Options): [Plan, ...Plan[]];
  roleOf(pile: PileId): PileRole | undefined;
  /** What that pile shows while it is empty. */
  markOf(position: Position<Options>, pile: PileId): PileMark | undefined;

  /** Why the top `count` cards of a pile cannot be picked up. */
  checkLift(position: Position<Options>, pile: PileId, count: number): Refusal | undefined;
  /** Whether another pile overlaps this one and still holds a card. */
  isCovered(position: Position<Options>, pile: PileId): boolean;
  /** In a game whose piles overlap. Otherwise the cursor visits every place. */
  cursor?: CursorRules;
  /**
   * The move that is meant when cards are dropped on `onto`, legal or not. A drop on any foundation
   * means the card's own, and in a game of pairs a drop on another card means that pair.
   */
  moveFor(position: Position<Options>, from: PileId, count: number, onto: PileId): Move;
  /** The move that one tap makes at once, where a tap does not lift. The count is 0 off the cards. */
  tap(position: Position<Options>, pile: PileId, count: number): Move | undefined;
  /** The legal moves that sending the top `count` cards may make, the best first. */
  sendMoves(position: Position<Options>, pile: PileId, count: number): Move[];
  /** The next foundation move of the finish and of Auto. */
  nextHome(position: Position<Options>): Move | undefined;
  /** Whether `nextHome` alone will win, with no card left to discover. */
  finishesItself(position: Position<Options>): boolean;
  /** The next move home that can never do harm, in a game whose table makes such moves unasked. */
  nextSafe?(position: Position<Options>): Move | undefined;
  /** The move that a tap on the stock means, legal or not, in a game with a stock. */
  draw?(position: Position<Options>): Move | undefined;
  /** How many redeals are left, or `undefined` if there is no limit. */
  redealsLeft(position: Position<Options>): number | undefined;
  /** The card that a pile wants next, in a game that shows it. */
  wantedBy?(position: Position<Options>, pile: PileId): StandardCard | undefined;
  /** How many of the cards that must go home, or be cleared, have done so. Both are 0 if unknown. */
  progress(position: Position<Options>): { done: number; total: number };
}

/** A game made by `defineSolitaire`. `Given` is its options as a caller may write them. */
export interface SolitaireGame<
  Options = unknown,
  Layout = unknown,
  Given = unknown,
> extends Solitaire<Options, Layout, Given> {
  readonly name: string;
  /** The values that each option can take, the default first. */
  readonly optionValues: Readonly<Record<string, readonly OptionValue[]>>;
  /** Fills in the defaults. Throws, naming it, for an option or a value that the game lacks. */
  readOptions(given?: Given): Options;
  /** The layout that `fromLayout` reads back as this position. */
  toLayout(position: Position<Options>): Layout;
  /** Like `play`, and it also says what happened. */
  perform(position: Position<Options>, move: Move): Result<MoveOutcome<Options>, Refusal>;
  /**
   * Plays a list of moves from a deal. All three arguments may come from an untrusted client:
   * anything malformed is refused, and nothing is thrown. `step` counts the moves from 0.
   * @example klondike.replay(24, { draw: 3 }, moves)
   */
  replay(
    deal: number,
    options: Given | undefined,
    moves: unknown,
  ): Result<Position<Options>, Refusal & { step: number }>;
  /**
   * The number of the deal that everyone gets on that date with those options.
   * @example klondike.dailyDeal('2026-12-27') // 102621
   */
  dailyDeal(date: string, options?: Given): number;
  /** @internal For our own table. The published declarations leave it out. */
  readonly table: TableRules<Options>;
}

/** A game that has no options, as `defineSolitaire` makes it. */
export type PlainSolitaire = SolitaireGame<NoOptions, SolitaireLayout, NoOptions>;
