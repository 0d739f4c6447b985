import type { Rank, Suit } from '#core/cards/card';

/** What a sentence calls a kind of pile. `layout` stands for cards that overlap, as in Pyramid. */
export type PileTerm =
  | 'column'
  | 'fan'
  | 'cell'
  | 'foundation'
  | 'discard'
  | 'waste'
  | 'hole'
  | 'reserve'
  | 'stock'
  | 'layout';

/** What a card's suit must be, beside the one that it lies on. `unknown` says nothing of suits. */
export type SuitRule = 'same' | 'alternating' | 'any' | 'unknown';

/** Words that replace the table's own in a `<Solitaire>` whose rules call for them. */
export interface RuleWords {
  /** A foundation that belongs to a suit. `copy` is 0 unless the suit has several. */
  suitFoundation(suit: Suit, copy: number): string;
  /** One of the cards that overlap, both counted from 1. */
  placeInRow(row: number, place: number): string;
  /** What an empty foundation holds, where the deal decides which rank starts it. */
  startsWith(rank: Rank): string;
  /** A card that followed the player's move by itself, as from a reserve into a space. */
  followed(card: string, from: string, to: string): string;

  /** The Draw action, its hint and its refusal, where the stock deals to the columns. */
  deal: string;
  adviceToDeal: string;
  nothingToDeal: string;
  /** The Draw action and the place that is tapped, where the cards are shuffled again. */
  redeal: string;
  adviceToRedeal: string;
  /** Stands beside the name of that place. */
  timesLeft(count: number): string;
  /** Spoken after a redeal. */
  redealsLeft(count: number): string;

  /** These take the place of `homeLabel`. */
  clearedLabel: string;
  discardedLabel: string;
  inOrderLabel: string;
  /** Takes the place of `finishing` where cards do not go to foundations. */
  finishing: string;

  /** Refusals. */
  onePassOnly: string;
  staysThere(card: string): string;
  onlyOnto(pile: PileTerm): string;
  notNeighbours(card: string, onto: string): string;
  notInSuit(card: string): string;

  /** These take the place of `instructions` and `keyHelp.climb` where no run can be lifted. */
  singleCardInstructions: string;
  changeRow: string;

  /** The values of options called `draw`, `freeCells` and `suits`: `Draw 3`, `4 cells`. */
  drawVariant(cards: number): string;
  cellsVariant(cells: number): string;
  suitsVariant(suits: number): string;
  /** Explains Klondike's scoring, in a house rule that keeps it. */
  scoringHelp(scoring: 'standard' | 'vegas'): string;
}

/** The sentences from which How to play is composed for a `<Solitaire>`. An empty one is left out. */
export interface HelpWords {
  /** The goal. `fillFoundations` follows `upInSuit` or `upFromBase`. */
  fillFoundations: string;
  allHome: string;
  allHomeBut(rank: Rank): string;
  allDiscarded: string;
  allDiscardedBut(rank: Rank): string;
  cleared(pile: PileTerm): string;
  inRuns(pile: PileTerm): string;
  decks(count: number): string;

  /** What a pile takes. */
  upInSuit(pile: PileTerm): string;
  upFromBase(pile: PileTerm): string;
  baseRank(pile: PileTerm): string;
  buildDown(pile: PileTerm, suits: SuitRule): string;
  buildUpOrDown(pile: PileTerm): string;
  /** The same two orders, on a pile such as a waste. */
  playDown(pile: PileTerm, suits: SuitRule): string;
  playUpOrDown(pile: PileTerm): string;
  anySuit: string;
  kingOnAce: string;
  notOnBase: string;
  wraps: string;
  doesNotWrap: string;
  /** `pile` is where the higher card lies. */
  outranked(pile: PileTerm): string;
  oneCard(pile: PileTerm): string;
  oneAtATime(pile: PileTerm): string;
  noBuilding(pile: PileTerm): string;
  takesNothing(pile: PileTerm): string;
  freeCell: string;

  pairsAddUp(sum: number): string;
  pairsOfRank: string;
  pairsMatch: string;
  cardValues: string;
  leavesAlone(rank: Rank): string;
  someLeaveAlone: string;

  /** What a pile gives. */
  topCard(pile: PileTerm): string;
  topCardPlays(pile: PileTerm): string;
  noCard(pile: PileTerm): string;
  anyFaceUp: string;
  inAnyOrder: string;
  /** A run in the order that the pile is built in. */
  run: string;
  runDown(suits: SuitRule): string;
  runUpOrDown: string;
  /** `room` says which empty piles let a longer run move. */
  roomToMove(pile: PileTerm, room: PileTerm[]): string;
  covered: string;
  turnsUp: string;

  /** Spaces, and moves that follow by themselves. */
  anyCardFills(pile: PileTerm): string;
  kingsOnly(pile: PileTerm): string;
  staysEmpty(pile: PileTerm): string;
  fillSpaces(pile: PileTerm, reserve: PileTerm): string;
  /** Follows `fillSpaces`. */
  thenAnyCardFills(reserve: PileTerm): string;
  removeRuns: string;
  homeIfUnneeded: string;

  /** The stock. `cards` is `Infinity` where a draw turns them all. */
  drawToWaste(cards: number): string;
  turnOver: string;
  /** `count` is `Infinity` where there is no limit. */
  passes(count: number): string;
  dealToColumns(pile: PileTerm): string;
  /** The stock has fewer cards than there are piles. */
  dealOnce(pile: PileTerm, cards: number): string;
  shortLastDeal: string;
  noSpaces(pile: PileTerm): string;
  /** `cards` is the size of each new pile, or 0 if that varies. */
  reshuffle(pile: PileTerm, cards: number): string;
  reshuffles(times: number): string;

  /** How to move a card. */
  drag: string;
  dragOrTap: string;
  dragToPair: string;
  tapToPlay: string;
  tapToSend(pile: PileTerm): string;
  onlyMove: string;

  /** Follows a sentence about a pile at which a plain function has a say too. */
  furtherLimits: string;
  /** Stands for all that plain functions decide alone. */
  ownRules: string;
  /** Heads a paragraph with a pile's name, where two kinds of pile would be called the same. */
  about(name: string, paragraph: string): string;
}
