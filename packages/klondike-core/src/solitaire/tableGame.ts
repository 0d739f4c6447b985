import type { StandardCard } from '../cards/card';
import type { Result } from '../result';
import type { LayoutError, Move, PileId, Position, Refusal } from './types';

/** Where one pile sits, in card widths and heights with the gaps between them included. */
export interface Place {
  pile: PileId;
  x: number;
  y: number;
  /** A `column` fans down to the foot of the table, and `home` cards count towards the win. */
  role: 'column' | 'home' | 'other';
  /** How many top cards fan sideways into the next place. */
  spread?: number;
  /** Drawn faintly on the empty slot: the card that starts the pile, or arrows. */
  mark?: Pick<Partial<StandardCard>, 'rank' | 'suit'> | 'turn-over';
}

/** One way to arrange the piles. Cards are dealt from the first place, where the cursor starts. */
export interface Plan {
  across: number;
  /** The height to keep for a column, in cards, so that most games never change the card size. */
  columnRoom: number;
  places: readonly Place[];
}

/**
 * All that the table, the store and the saves know of a game. Each game has one option, its
 * `variant`: the draw in Klondike, the number of free cells in Convergence.
 */
export interface TableGame<Options = unknown> {
  name: string;
  /** The option's name in props and settings. */
  option: string;
  /** The option's values, the default first. */
  variants: readonly number[];
  /** Throws, naming the option, unless `given` is one of the variants or its digits. */
  readVariant(given: unknown): number;
  variantOf(position: Position<Options>): number;
  optionsFor(variant: number): Options;

  deal(number: number, variant: number): Position<Options>;
  fromLayout(layout: unknown, variant: number): Result<Position<Options>, LayoutError>;
  /** The layout that `fromLayout` reads back as this position. */
  toLayout(position: Position<Options>): object;
  play(position: Position<Options>, move: Move): Result<Position<Options>, Refusal>;
  isWon(position: Position<Options>): boolean;
  /** A frozen table of deals that are winnable in every variant, read round and round. */
  verifiedDeal(index: number): number;

  /** The layout takes whichever plan gives the largest cards. */
  plans(variant: number): [Plan, ...Plan[]];
  checkLift(position: Position<Options>, pile: PileId, count: number): Refusal | undefined;
  /** The pile that a card dropped on `pile` is meant for. */
  aim(card: StandardCard, pile: PileId): PileId;
  /** The move that one tap makes at once, where a tap does not lift. */
  tap(position: Position<Options>, pile: PileId, count: number): Move | undefined;
  /** Where to try sending the top `count` cards, the best pile first. */
  sendOrder(position: Position<Options>, pile: PileId, count: number): PileId[];
  /** The next foundation move of the finish and of Auto. */
  nextHome(position: Position<Options>): Move | undefined;
  finishesItself(position: Position<Options>): boolean;
  /** The draw, in a game with a stock. */
  draw?(position: Position<Options>): Move;
  /** The card that a pile wants next, in a game that shows it. */
  wantedBy?(position: Position<Options>, pile: PileId): StandardCard | undefined;
}
