import type { Rank, StandardCard, Suit } from '../cards/card';
import type { PileMark, PileRole } from './game';
import type { Move, MoveEvent, MoveOutcome, Pile, PileId, Position, Refusal } from './types';

/** A value, or a function that works it out from the game's options. */
export type ByOptions<Value, Options> = Value | ((options: Options) => Value);

/**
 * A rule's answer. `true` allows the move and `false` refuses it. An object refuses it too, with
 * one of our codes or with a `reason` in your own words.
 * @example ({ card }) => card.rank === 'A' || { reason: 'Only an ace starts a foundation' }
 */
export type Ruling = boolean | Partial<Omit<Refusal, 'cards'>>;

/** Cards that the player wants to pick up. They are all face up, and nothing overlaps them. */
export interface Lift<Options = unknown> {
  /** From the bottom up. */
  cards: Pile;
  /** The first of `cards`, on which the others lie. */
  card: StandardCard;
  from: PileId;
  /** Rules must not depend on its `score` or `streak`, because a search ignores both. */
  position: Position<Options>;
}

/** Cards that the player wants to put on a pile. */
export interface Landing<Options = unknown> extends Lift<Options> {
  to: PileId;
  /** The top card of `to`, or `undefined` if that pile is empty. */
  onto: StandardCard | undefined;
}

export type LiftRule<Options = unknown> = (lift: Lift<Options>) => Ruling;

export interface LandRule<Options = unknown> {
  (landing: Landing<Options>): Ruling;
  /** What an empty pile with this rule shows, by the pile's index from 0. */
  mark?(index: number): PileMark;
}

/** Says whether one card may lie on another. It serves as a `land` rule and in `Rules.run`. */
export type OrderRule = (pair: Pick<Landing, 'card' | 'onto'>) => Ruling;

/** How cards leave the stock. Make one with `Rules.drawToWaste` or `Rules.dealToColumns`. */
export interface DrawRule {
  /** The piles that it works on, which the definition must have. */
  needs: readonly PileId[];
  /** The move that a tap on the stock means, legal or not. */
  next(position: Position): Move;
  isDraw(move: Move): boolean;
  check(position: Position, move: Move): Refusal | undefined;
  perform<Options>(position: Position<Options>, move: Move): MoveOutcome<Options>;
  /** How often the player may go through the stock, where a waste can be turned over. */
  passes?: number;
}

/** One kind of pile, such as the tableau. */
export interface PileDefinition<Options = unknown> {
  role: PileRole;
  /** How many there are. Their ids are `<kind>-1` and so on. Without it, one pile is `<kind>`. */
  count?: ByOptions<number, Options>;
  /**
   * Which cards can be picked up. A list means that every rule must allow it. By default a column
   * gives any face-up card, a foundation gives none, and other piles give their top card.
   */
  lift?: LiftRule<Options> | readonly LiftRule<Options>[];
  /** Which cards can be put here. By default a cell takes any one card, and other piles none. */
  land?: LandRule<Options> | readonly LandRule<Options>[];
  /** Whether two free cards can leave for this pile together. */
  pair?(card: StandardCard, other: StandardCard): boolean;
  /** The indexes of the piles of this kind that overlap the one at `index`. All count from 0. */
  coveredBy?(index: number): readonly number[];
  /** Turns the top card of a stock face up, so that it can be played. */
  showsTop?: boolean;
  /**
   * How many top cards fan out sideways into the next place, as in the waste of draw three. With 2,
   * a stock fans out into one packet for each deal that is left, as in Spider.
   */
  spread?: ByOptions<number, Options>;
  /** What an empty pile shows. By default, what its `land` rules suggest. */
  mark?(index: number): PileMark;
  /** The field of a layout that lists these piles. By default it is the kind. */
  field?: string;
}

/** A place on the table, in cards from the top left corner. It may be a fraction. */
export interface Coordinates {
  x: number;
  y: number;
  /** The height, in cards, that is kept free for a column before the cards have to shrink. */
  room?: number;
}

/** Where each kind of pile sits: a row that starts at one place, or a place for each index. */
export type Places<Kind extends string = string> = Record<
  Kind,
  Coordinates | ((index: number) => Coordinates)
>;

/** Hands out the shuffled deck. Whatever is left at the end becomes the stock. */
export interface Dealer<Options = unknown, Kind extends string = string> {
  options: Options;
  /** The ids of one kind of pile, in order. */
  piles(kind: Kind): PileId[];
  /** Deals one card face up to each pile in turn: the next, or the next that `which` accepts. */
  faceUp(piles: readonly PileId[], which?: (card: StandardCard) => boolean): void;
  /** The same, face down. A card turns up by itself as soon as nothing covers it. */
  faceDown(piles: readonly PileId[], which?: (card: StandardCard) => boolean): void;
}

export interface Scoring<Options = unknown> {
  start: number;
  /** The score is raised to this after any move that takes it lower. */
  floor?: number;
  /** Keeps `position.streak`, the number of moves since the last draw. */
  streaks?: boolean;
  /** The points for one thing that happened in a move. `position` is the one after the move. */
  points(event: MoveEvent, position: Position<Options>): number;
}

/** All that `defineSolitaire` needs to know of a game. Only the first four fields are required. */
export interface SolitaireDefinition<Options = unknown, Kind extends string = string> {
  /** Letters, digits and hyphens. It is part of every save's key, so never change it. */
  name: string;
  piles: Record<Kind, PileDefinition<NoInfer<Options>>>;
  /** With a list, the table takes whichever arrangement gives the largest cards. */
  places: ByOptions<Places<NoInfer<Kind>> | readonly Places<NoInfer<Kind>>[], NoInfer<Options>>;
  deal(dealer: Dealer<NoInfer<Options>, NoInfer<Kind>>): void;

  /** The values of each option, the default first. Each becomes a setting. */
  options?: { [Name in keyof Options]: readonly Options[Name][] };
  /** Fills in the options that were not chosen, where one default depends on another option. */
  completeOptions?(chosen: Partial<NoInfer<Options>>): NoInfer<Options>;
  /** The cards before the shuffle. By default, the standard 52. */
  deck?: ByOptions<readonly { rank: Rank; suit: Suit }[], NoInfer<Options>>;
  draw?: ByOptions<DrawRule, NoInfer<Options>>;
  /** A move that follows by itself, within the player's move, such as a finished run leaving. */
  collect?(position: Position<NoInfer<Options>>): Move | undefined;
  /** The kind of pile that must be emptied to win. By default every card must reach a foundation. */
  clear?: NoInfer<Kind>;
  /** Replaces both of those tests for a win. */
  isWon?(position: Position<NoInfer<Options>>): boolean;
  scoring?: ByOptions<Scoring<NoInfer<Options>> | undefined, NoInfer<Options>>;
  /** Finds a card that play could never have put where it lies, so that a layout is refused. */
  misplaced?(pile: Pile, id: PileId): StandardCard | undefined;
  /** The deal at `index` in an endless list of deals that you have proved winnable. */
  winnableDeal?(index: number, options: NoInfer<Options>): number | undefined;

  /** One tap plays a card that has exactly one use. */
  tapPlaysOnlyMove?: boolean;
  /** The move that one tap on the top `count` cards makes at once, where it should not lift them. */
  tap?(position: Position<NoInfer<Options>>, pile: PileId, count: number): Move | undefined;
  /** Ranks piles of one role that would all take the cards. A sent card goes to the highest. */
  prefer?(landing: Landing<NoInfer<Options>>): number;
  /** The next move of the finish. By default the lowest card that can go home does. */
  nextHome?(position: Position<NoInfer<Options>>): Move | undefined;
  /** Whether a card that can go home is needed no more. The table then sends it there unasked. */
  isSafe?(card: StandardCard, position: Position<NoInfer<Options>>): boolean;
  /** The card that a pile wants next, for a label beneath the pile. */
  wantedBy?(position: Position<NoInfer<Options>>, pile: PileId): StandardCard | undefined;
}

/** Options as a caller may write them: each may be left out, and a number may be its digits. */
export type GivenOptions<Options> = {
  [Name in keyof Options]?: Options[Name] | `${Options[Name] & number}`;
};

/** Card ids for each kind of pile, with the top card last, and `faceDown` where cards are hidden. */
export type SolitaireLayout = Readonly<Record<string, unknown>>;
