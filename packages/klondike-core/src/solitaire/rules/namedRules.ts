import type { Rank, StandardCard } from '../../cards/card';
import type {
  CollectRule,
  DrawRule,
  HomeRule,
  LandRule,
  LiftRule,
  OrderRule,
  OverlapRule,
  ScoreRule,
  Scoring,
  TapRule,
  WinRule,
} from '../definition';
import type { FanRule } from '../plan';
import type { Move, Position } from '../types';

/** The type of `Rules`. */
export interface NamedRules {
  /** Lifts any face-up card with all that lie on it, in order or not. */
  anyFaceUp: LiftRule;
  /** Lifts the top card alone. */
  topCard: LiftRule;
  /** Lifts nothing, so a card that is played here stays. */
  noCard: LiftRule;
  /** Lifts cards that follow one another by a rule, as in `Rules.run(Rules.downInSuit)`. */
  run: (order: OrderRule) => LiftRule;
  /** Lands one rank lower in the other colour. Any card starts an empty pile. */
  downInAlternatingColours: OrderRule;
  /** Lands one rank lower in the same suit. Any card starts an empty pile. */
  downInSuit: OrderRule;
  /** Lands one rank lower in any suit. Any card starts an empty pile. */
  downInAnySuit: OrderRule;
  /** Lands one rank higher or lower in any suit. Any card starts an empty pile. */
  upOrDown: OrderRule;
  /** Makes the king and the ace neighbours, as in `Rules.wrapping(Rules.upOrDown)`. */
  wrapping: (order: OrderRule) => OrderRule;
  /** Builds from the ace upwards, one card at a time. The piles belong to ♠ ♥ ♦ ♣ in turn. */
  upInSuit: LandRule;
  /** Builds up in suit, through king and ace. The first card on any of these piles sets the rank that starts them all. */
  upFromBase: LandRule;
  /** Lands nothing on a card of the rank that starts the piles of that kind. */
  notOnBase: (kind: string) => LandRule;
  /** Lands a card that is lower than a top card of its suit on a pile of that kind. Aces are high. */
  outranked: (kind: string) => LandRule;
  /** Only a king starts an empty pile. */
  kingsOnly: LandRule;
  /** No card starts an empty pile. */
  staysEmpty: LandRule;
  /** Lands on an empty pile alone. */
  noBuilding: LandRule;
  /** Refuses more than one card in a move. */
  oneAtATime: LandRule;
  /** Lands any one card on an empty pile, as in a free cell. */
  oneCard: LandRule;
  /** Limits a run to what the empty columns and any empty piles of that kind could move singly. */
  roomToMove: (cells?: string) => LandRule;
  /**
   * Lands two free cards together if they match, and one card if it leaves alone.
   * @example land: Rules.pairs((card, other) => card.rank === other.rank)
   */
  pairs: (
    match: (card: StandardCard, other: StandardCard) => boolean,
    leavesAlone?: (card: StandardCard) => boolean,
  ) => LandRule;
  /** For `overlap`: gives the indexes of the piles of this kind that lie on one. All count from 0. */
  coveredBy: (indexesOver: (index: number) => readonly number[]) => OverlapRule;
  /** For `fan`: shows that many top cards side by side, as in the waste of draw three. */
  fanTop: (count: number) => FanRule;
  /** For `fan`: shows a stock as packets of that size, one for each deal that is left. */
  fanPackets: (size: number) => FanRule;
  /** For the `fan` of a place: spreads a column to the right, within that many card widths. */
  fanSideways: (across: number) => FanRule;
  /** For `deck`: that many copies of the standard 52, or of these faces, each with its own id. */
  decks: (count: number, faces?: readonly Pick<StandardCard, 'rank' | 'suit'>[]) => StandardCard[];
  /** Turns cards from `stock` onto `waste`: one at a time and without limit, unless you say so. */
  drawToWaste: (options?: { cards?: number; passes?: number }) => DrawRule;
  /** Deals one card from `stock` to each pile of that kind. With `noSpaces`, none may be empty. */
  dealToColumns: (kind: string, options?: { noSpaces?: boolean }) => DrawRule;
  /** Gathers the piles of that kind, shuffles them and deals them again: in threes and twice, unless you say so. */
  reshuffle: (kind: string, options?: { cards?: number; times?: number }) => DrawRule;
  /** For `collect`: an empty column takes the top card of the reserve. */
  fillSpaces: (columns: string, reserve: string) => CollectRule;
  /** For `collect`: a run from king to ace in one suit leaves for an empty pile, as in Spider. */
  removeRuns: (columns: string, foundations: string) => CollectRule;
  /** For `collect`: makes each move that `next` gives, until it gives none. */
  forcedMoves: <Options = unknown>(
    next: (position: Position<Options>) => Move | undefined,
  ) => CollectRule<Options>;
  /** For `isWon`: the game is won when every pile of that kind is empty. */
  cleared: (kind: string) => WinRule;
  /** For `isWon`: each pile of that kind is empty or a run from king to ace in one suit, and no card lies elsewhere. */
  inRuns: (kind: string) => WinRule;
  /** For `isWon`: every card of any other rank is on a foundation. */
  allHomeBut: (rank: Rank) => WinRule;
  /**
   * For `scoring`: adds up the points for all that happens in each move.
   * @example Rules.score({ start: 0, points: ({ type }) => (type === 'moved' ? 10 : 0) })
   */
  score: <Options = unknown>(scoring: Scoring<Options>) => ScoreRule<Options>;
  /** Like `score`, and it keeps `position.streak`, the number of moves since the last draw. */
  scoreStreaks: <Options = unknown>(scoring: Scoring<Options>) => ScoreRule<Options>;
  /** For `tap`: one tap plays a card that has exactly one use. */
  onlyMove: TapRule;
  /** For `tap`: one tap plays a card that a foundation takes. */
  moveHome: TapRule;
  /** For `nextSafe`: sends a card home unasked once no card in play could be built on it. */
  homeIfUnneeded: HomeRule;
  /** For `nextSafe`: sends a card home unasked once `isSafe` says that it is needed no more. */
  homeIfSafe: <Options = unknown>(
    isSafe: (card: StandardCard, position: Position<Options>) => boolean,
  ) => HomeRule<Options>;
}
