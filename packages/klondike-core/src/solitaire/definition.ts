import type { StandardCard } from '../cards/card';
import type { CursorRules, FanRule, PileMark, PileRole } from './plan';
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
  (landing: Landing<Options>, referee: Referee<Options>): Ruling;
  /** What an empty pile with this rule shows, by the pile's index from 0. */
  mark?(index: number, position: Position, pile: PileId): PileMark;
  /** Says that this rule lets no card start the pile, so that no outline invites one. */
  refusesEmpty?: boolean;
  /** Says that this rule looks at other piles, so that a layout's order cannot be checked by it. */
  anyOrder?: boolean;
  /** The moves of two cards at once that this rule adds. */
  pairing?: Pairing;
}

/** Says whether one card may lie on another. It serves as a `land` rule and in `Rules.run`. */
export type OrderRule = (pair: Pick<Landing, 'card' | 'onto'>) => Ruling;

/** What a rule may ask of the game that it is part of. */
export interface Referee<Options = unknown> {
  roleOf(pile: PileId): PileRole | undefined;
  /** Why the top `count` cards of a pile cannot be picked up. */
  checkLift(position: Position<Options>, pile: PileId, count: number): Refusal | undefined;
  /** Why the pile `move.to` would not take those cards, wherever they now lie. */
  checkLanding(position: Position<Options>, cards: Pile, move: Move): Refusal | undefined;
  /** The legal moves of the top `count` cards of a pile. A draw is not among them. */
  movesOf(position: Position<Options>, from: PileId, count: number): Move[];
  /** The moves of one card to a foundation, the lowest card first. */
  movesHome(position: Position<Options>): Move[];
}

/** How two cards leave together. It comes with `Rules.pairs`. */
export interface Pairing {
  /** Why the cards of `move`, which can be lifted, cannot leave with the top card of `other`. */
  check(position: Position, move: Move, other: PileId, referee: Referee): Refusal | undefined;
  /** `move` with each partner that it could have. */
  movesOf(position: Position, move: Move, referee: Referee): Move[];
  /** The pair that is meant when the cards of `move` are dropped on `onto`, legal or not. */
  moveFor(position: Position, move: Move, onto: PileId): Move | undefined;
  perform<Options>(position: Position<Options>, move: Move, other: PileId): MoveOutcome<Options>;
}

/** How piles of one kind lie on each other. Make one with `Rules.coveredBy`. */
export interface OverlapRule {
  indexesOver(index: number): readonly number[];
  isCovered(position: Position, pile: PileId): boolean;
  /** The cursor for the whole table, given the test that covers every kind of pile. */
  cursor(isCovered: OverlapRule['isCovered']): CursorRules;
}

/** What follows a move by itself. Make one with a rule such as `Rules.fillSpaces`. */
export interface CollectRule<Options = unknown> {
  /** The piles once all has followed, and what happened on the way. */
  perform(position: Position<Options>): Pick<Position, 'piles'> & Pick<MoveOutcome, 'events'>;
}

/** How a game is scored. Make one with `Rules.score` or `Rules.scoreStreaks`. */
export interface ScoreRule<Options = unknown> {
  /** The counters of a position that has just been dealt. */
  start: Pick<Position, 'score' | 'streak'>;
  /** The counters after a move. */
  after(outcome: MoveOutcome<Options>): Pick<Position, 'score' | 'streak'>;
}

/** Says whether the game is won. It is a rule such as `Rules.cleared`, or a plain function. */
export interface WinRule<Options = unknown> {
  (position: Position<Options>, referee: Referee<Options>): boolean;
  /**
   * How far the player has come from a position such as `dealt`. By default, the cards on the
   * foundations out of all the cards.
   */
  progress?(position: Position, dealt: Position, referee: Referee): { done: number; total: number };
}

/** Picks the next move to a foundation that the table makes for the player, if there is one. */
export type HomeRule<Options = unknown> = (
  position: Position<Options>,
  referee: Referee<Options>,
) => Move | undefined;

/** Picks the move that one tap on the top `count` cards makes at once, if it makes one. */
export type TapRule<Options = unknown> = (
  position: Position<Options>,
  pile: PileId,
  count: number,
  referee: Referee<Options>,
) => Move | undefined;

/** What a tap on the stock does. Make one with a rule such as `Rules.drawToWaste`. */
export interface DrawRule {
  /** The piles that it works on, which the definition must have. */
  needs: readonly PileId[];
  /** The move that a tap on the stock means, legal or not. */
  next(position: Position): Move;
  isDraw(move: Move): boolean;
  check(position: Position, move: Move): Refusal | undefined;
  perform<Options>(position: Position<Options>, move: Move): MoveOutcome<Options>;
  /** How often the player may go through the stock, where there are redeals. */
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
  /** Which cards can be put here. By default none, or on a cell any one card. */
  land?: LandRule<Options> | readonly LandRule<Options>[];
  /** Which piles of this kind lie on which. The role `single` needs it, and no other takes it. */
  overlap?: OverlapRule;
  /** Turns the top card of a stock face up, so that it can be played. */
  showsTop?: boolean;
  /** Fans a stack out sideways, into the next place on the table. */
  fan?: ByOptions<FanRule, Options>;
  /** What an empty pile shows. By default, what its `land` rules suggest. */
  mark?(index: number, position: Position<Options>, pile: PileId): PileMark;
  /** The field of a layout that lists these piles. By default it is the kind. */
  field?: string;
}

/** A place on the table, in cards from the top left corner. It may be a fraction. */
export interface Coordinates {
  x: number;
  y: number;
  /** The height, in cards, that is kept free for a column before the cards have to shrink. */
  room?: number;
  /** Fans the pile that way in this arrangement, such as a column with `Rules.fanSideways`. */
  fan?: FanRule;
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

/** What `Rules.score` needs to know. */
export interface Scoring<Options = unknown> {
  start: number;
  /** The score is raised to this after any move that takes it lower. */
  floor?: number;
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

  /** What players see the game called. By default it is made from `name`. */
  title?: string;
  /** The values of each option, the default first. Each becomes a setting. */
  options?: { [Name in keyof Options]: readonly Options[Name][] };
  /** Fills in the options that were not chosen, where one default depends on another option. */
  completeOptions?(chosen: Partial<NoInfer<Options>>): NoInfer<Options>;
  /** The cards before the shuffle, from `Rules.decks`. By default, the standard 52. */
  deck?: ByOptions<readonly StandardCard[], NoInfer<Options>>;
  draw?: ByOptions<DrawRule, NoInfer<Options>>;
  /** What follows by itself, within the player's move, such as a finished run leaving. */
  collect?: CollectRule<NoInfer<Options>>;
  /** By default every card must reach a foundation. */
  isWon?: WinRule<NoInfer<Options>>;
  scoring?: ByOptions<ScoreRule<NoInfer<Options>> | undefined, NoInfer<Options>>;
  /** Finds a card that play could never have put where it lies, so that a layout is refused. */
  misplaced?(pile: Pile, id: PileId): StandardCard | undefined;
  /** The deal at `index` in an endless list of deals that you have proved winnable. */
  winnableDeal?(index: number, options: NoInfer<Options>): number | undefined;

  /** The move that one tap on the top `count` cards makes at once, where it should not lift them. */
  tap?: TapRule<NoInfer<Options>>;
  /** Ranks piles of one role that would all take the cards. A sent card goes to the highest. */
  prefer?(landing: Landing<NoInfer<Options>>): number;
  /** The next move of the finish. By default the lowest card that can go home does. */
  nextHome?: HomeRule<NoInfer<Options>>;
  /** The next move home that can never do harm. The table makes it unasked. */
  nextSafe?: HomeRule<NoInfer<Options>>;
  /** The card that a pile wants next, for a label beneath the pile. */
  wantedBy?(position: Position<NoInfer<Options>>, pile: PileId): StandardCard | undefined;
}

/** Options as a caller may write them: each may be left out, and a number may be its digits. */
export type GivenOptions<Options> = {
  [Name in keyof Options]?: Options[Name] | `${Options[Name] & number}`;
};

/** Card ids for each kind of pile, with the top card last, and `faceDown` where cards are hidden. */
export type SolitaireLayout = Readonly<Record<string, unknown>>;
