export type { Result } from './result';

export { Cards } from './cards/cards';
export type { CardHelpers } from './cards/cards';
export { createRandom } from './cards/random';
export type { Card, PlayerId, Rank, StandardCard, Suit } from './cards/card';

export { parseDealNumber } from './solitaire/parseDealNumber';
export type {
  CardIds,
  LayoutError,
  Move,
  MoveEvent,
  MoveOutcome,
  NoOptions,
  Pile,
  PileId,
  Position,
  Refusal,
  RefusalCode,
  Solitaire,
} from './solitaire/types';

export { defineSolitaire } from './solitaire/defineSolitaire';
export { withHouseRules } from './solitaire/houseRules';
export type { HouseOptions, HouseRules } from './solitaire/houseRules';
export { Rules } from './solitaire/rules';
export type { NamedRules } from './solitaire/rules/namedRules';
export type {
  ByOptions,
  CollectRule,
  Coordinates,
  Dealer,
  DrawRule,
  GivenOptions,
  HomeRule,
  LandRule,
  Landing,
  Lift,
  LiftRule,
  OrderRule,
  OverlapRule,
  Pairing,
  PileDefinition,
  Places,
  Referee,
  Ruling,
  ScoreRule,
  Scoring,
  SolitaireDefinition,
  SolitaireLayout,
  TapRule,
  WinRule,
} from './solitaire/definition';
export type { OptionValue, PlainSolitaire, SolitaireGame } from './solitaire/game';
export type { CursorRules, FanRule, PileMark, PileRole, Place } from './solitaire/plan';

export { UndoStack } from './history/undoStack';
export type { UndoStep } from './history/undoStack';

export { klondike } from './games/klondike/klondike';
export type { KlondikeLayout, KlondikeOptions } from './games/klondike/klondike';
export { convergence } from './games/convergence/convergence';
export type { ConvergenceLayout, ConvergenceOptions } from './games/convergence/convergence';
export { freeCell } from './games/freeCell/freeCell';
export type { FreeCellLayout, FreeCellOptions } from './games/freeCell/freeCell';
export { spider } from './games/spider/spider';
export type { SpiderLayout, SpiderOptions } from './games/spider/spider';
export { pyramid } from './games/pyramid/pyramid';
export type { PyramidLayout } from './games/pyramid/pyramid';
export { triPeaks } from './games/triPeaks/triPeaks';
export type { TriPeaksLayout } from './games/triPeaks/triPeaks';

export { acesUp } from './games/catalogue/acesUp';
export { bakersGame } from './games/catalogue/bakersGame';
export { beleagueredCastle } from './games/catalogue/beleagueredCastle';
export { blackHole } from './games/catalogue/blackHole';
export { canfield } from './games/catalogue/canfield';
export { fortyThieves } from './games/catalogue/fortyThieves';
export { golf } from './games/catalogue/golf';
export { laBelleLucie } from './games/catalogue/laBelleLucie';
export { scorpion } from './games/catalogue/scorpion';
export { seahavenTowers } from './games/catalogue/seahavenTowers';
export { yukon } from './games/catalogue/yukon';

export { hitTest, layOut } from './layout/publicLayout';
export type { LayOutOptions } from './layout/publicLayout';
export type { PileLayout, Spot, TableLayout } from './layout/hitTest';
export type { Hand } from './layout/layout';
export type { Point, Rect, Size } from './layout/geometry';

export { Matches } from './match/matches';
export type { MatchHelpers } from './match/matches';
export type {
  BrokenRule,
  Match,
  MatchContext,
  MatchOptions,
  MatchRecord,
  MatchRefusal,
  MatchSeed,
  SeatView,
  TurnGame,
} from './match/types';
