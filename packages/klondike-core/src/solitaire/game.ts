import type { StandardCard } from '../cards/card';
import type { Result } from '../result';
import type { Move, MoveOutcome, Pile, PileId, Position, Refusal, Solitaire } from './types';

/**
 * What a pile is for, which decides how it is drawn. A `column` fans down, a `cell` parks one
 * card, and a `single` is a place that is dealt one card and may overlap others, as in Pyramid.
 */
export type PileRole = 'column' | 'foundation' | 'cell' | 'stock' | 'waste' | 'single';

/** Drawn faintly on an empty pile: the rank or the suit of the card that starts it. */
export type PileMark = Pick<Partial<StandardCard>, 'rank' | 'suit'>;

/** How a stack fans out sideways. Make one with `Rules.fanTop` or `Rules.fanPackets`. */
export interface FanRule {
  /** How many top cards are named to a screen reader. Above 1, the pile is not drawn as a stack. */
  spread: number;
  /** Each card's distance in pixels from the pile's slot, for cards of that `width`. */
  offsets(cards: Pile, at: { width: number; isCompact: boolean; leftwards: boolean }): number[];
}

/** Where one pile sits, in card widths and heights with the gaps between them included. */
export interface Place extends Partial<FanRule> {
  pile: PileId;
  x: number;
  y: number;
  role: PileRole;
  mark?: PileMark;
}

/** One way to arrange the piles. A later place lies on top of an earlier one that it overlaps. */
export interface Plan {
  /** The width, in cards. */
  across: number;
  /** The height to keep for a column, in cards, so that most games never change the card size. */
  columnRoom: number;
  places: readonly Place[];
}

/** Where the keyboard's cursor can be, in a game in which cards are covered and places vanish. */
export interface CursorRules {
  /** The places that it visits, in order. */
  stops(position: Position, places: readonly Place[]): Place[];
  /** Where it goes from `pile`, if that is no longer a stop. */
  retreat(position: Position, places: readonly Place[], pile: PileId): PileId | undefined;
}

export type OptionValue = string | number | boolean;

/** What the table, the store and the saves ask of a game, beyond its rules. */
export interface TableRules<Options = unknown> {
  /** Names a set of options in statistics and in save keys, such as `3` or `3-vegas-3`. */
  variantOf(options: Options): string;
  /** One of a frozen list of deals that are proved winnable with these options, if there is one. */
  winnableDeal(index: number, options: Options): number | undefined;
  /** The layout takes whichever plan gives the largest cards. */
  plans(options: Options): [Plan, ...Plan[]];
  roleOf(pile: PileId): PileRole | undefined;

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
  /** How often the waste can still be turned over, or `undefined` if there is no limit. */
  redealsLeft(position: Position<Options>): number | undefined;
  /** The card that a pile wants next, in a game that shows it. */
  wantedBy?(position: Position<Options>, pile: PileId): StandardCard | undefined;
  /** How many of the cards that must go home, or be cleared, have done so. */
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
