export type { Result } from './result';

export { Cards } from './cards/cards';
export { createRandom } from './cards/random';
export type { Card, PlayerId, Rank, StandardCard, Suit } from './cards/card';

export { parseDealNumber } from './solitaire/numberedDeal';
export type {
  LayoutError,
  Move,
  PileId,
  Position,
  Refusal,
  RefusalCode,
  Solitaire,
} from './solitaire/types';

export { klondike } from './klondike/klondike';
export type { KlondikeLayout } from './klondike/deal';
export type { KlondikeOptions } from './klondike/rules';

export { convergence } from './convergence/convergence';
export type { ConvergenceLayout } from './convergence/deal';
export type { ConvergenceOptions } from './convergence/rules';

export { Matches } from './match/matches';
export type { Match, MatchContext, MatchRefusal, SeatView, TurnGame } from './match/types';
