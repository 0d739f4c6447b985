export { GameSurface } from './match/GameSurface';
export type {
  GameSurfaceBaseProps,
  GameSurfaceProps,
  GameViewProps,
  LocalMatchOptions,
  RemoteMatchOptions,
} from './match/types';
export type {
  BrokenRule,
  Match,
  MatchContext,
  MatchRecord,
  MatchRefusal,
  MatchSeed,
  SeatView,
  TurnGame,
} from '#core/match/types';

export { Klondike, createKlondikeStore } from './games/klondike/Klondike';
export type { KlondikeProps, KlondikeStoreOptions } from './games/klondike/Klondike';
export type { KlondikeLayout, KlondikeOptions } from '#core/games/klondike/klondike';
export { Convergence, createConvergenceStore } from './games/convergence/Convergence';
export type { ConvergenceProps, ConvergenceStoreOptions } from './games/convergence/Convergence';
export type { ConvergenceLayout, ConvergenceOptions } from '#core/games/convergence/convergence';
export { FreeCell, createFreeCellStore } from './games/freeCell/FreeCell';
export type { FreeCellProps, FreeCellStoreOptions } from './games/freeCell/FreeCell';
export type { FreeCellLayout, FreeCellOptions } from '#core/games/freeCell/freeCell';
export { Spider, createSpiderStore } from './games/spider/Spider';
export type { SpiderProps, SpiderStoreOptions } from './games/spider/Spider';
export type { SpiderLayout, SpiderOptions } from '#core/games/spider/spider';
export { Pyramid, createPyramidStore } from './games/pyramid/Pyramid';
export type { PyramidProps, PyramidStoreOptions } from './games/pyramid/Pyramid';
export type { PyramidLayout } from '#core/games/pyramid/pyramid';
export { TriPeaks, createTriPeaksStore } from './games/triPeaks/TriPeaks';
export type { TriPeaksProps, TriPeaksStoreOptions } from './games/triPeaks/TriPeaks';
export type { TriPeaksLayout } from '#core/games/triPeaks/triPeaks';

export { acesUp } from '#core/games/catalogue/acesUp';
export { bakersGame } from '#core/games/catalogue/bakersGame';
export { beleagueredCastle } from '#core/games/catalogue/beleagueredCastle';
export { blackHole } from '#core/games/catalogue/blackHole';
export { canfield } from '#core/games/catalogue/canfield';
export { fortyThieves } from '#core/games/catalogue/fortyThieves';
export { golf } from '#core/games/catalogue/golf';
export { laBelleLucie } from '#core/games/catalogue/laBelleLucie';
export { scorpion } from '#core/games/catalogue/scorpion';
export { seahavenTowers } from '#core/games/catalogue/seahavenTowers';
export { yukon } from '#core/games/catalogue/yukon';

// The rules of the six games with a component of their own, for `withHouseRules`.
export { klondike } from './games/klondike/rules';
export { convergence } from './games/convergence/rules';
export { freeCell } from './games/freeCell/rules';
export { spider } from './games/spider/rules';
export { pyramid } from './games/pyramid/rules';
export { triPeaks } from './games/triPeaks/rules';

export { Solitaire, createSolitaireStore } from './games/solitaire/Solitaire';
export type { SolitaireProps, SolitaireStoreOptions } from './games/solitaire/Solitaire';
export { Cards, Rules, defineSolitaire, withHouseRules } from './games/solitaire/define';
export type { HouseOptions, HouseRules } from '#core/solitaire/houseRules';
export type { CardHelpers } from '#core/cards/cards';
export type { NamedRules } from '#core/solitaire/rules/namedRules';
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
} from '#core/solitaire/definition';
export type { OptionValue, PlainSolitaire, SolitaireGame } from '#core/solitaire/game';
export type { CursorRules, FanRule, PileMark, PileRole, Place } from '#core/solitaire/plan';

export type { Card, PlayerId, Rank, StandardCard, Suit } from '#core/cards/card';
export type { Result } from '#core/result';
export type { DailyStats } from '#core/saves/daily';
export type { GameResult, SavedSettings, Tally, UnfinishedDay } from '#core/saves/types';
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
  Solitaire as SolitaireRules,
} from '#core/solitaire/types';

export type { GameComponent } from './root/createGame';
export type { Chrome } from './root/chromeParts';
export type { DivProps as TableAttributes, TableProps, WithStore } from './root/props';
export type { StyleProps } from './styles/Styles';
export { useSolitaire } from './store/useSolitaire';
export type { Action, ActionId } from './shared/actions';
export type { Grade } from '#core/solitaire/grades';
export type { Difficulty, Settings, Theme } from './shared/settings';
export type {
  EventBody,
  EventDetails,
  SolitaireError,
  SolitaireEvent,
  SolitaireEvents,
  Verdict,
  WinEvent,
} from './store/events';
export type {
  DailyOptions,
  GameRequest,
  GameSource,
  Phase,
  SolitaireCalls,
  SolitaireState,
  SolitaireStore,
  Stats,
  StoreOptions,
  UnfinishedGame,
} from './store/types';
export type { Command as KeyCommand, Keymap } from './keys/keymap';
export type { Slots } from './chrome/Slot';
export type {
  AssistWords,
  DialogWords,
  GameWords,
  Group as MessageGroup,
  Locale,
  Messages,
  RecordWords,
  RefusalWords,
  ReviewWords,
  SharedWords,
  SolutionWords,
  SomeWords,
  StatisticName,
  TableWords,
} from './messages/types';
export type { HelpWords, PileTerm, RuleWords, SuitRule } from './messages/ruleTypes';

export type { BackupError } from './persistence/backupFile';
export { createHttpAdapter } from './persistence/httpAdapter';
export type { HttpAdapterOptions } from './persistence/httpAdapter';
export { createIndexedDbAdapter } from './persistence/indexedDbAdapter';
export { createLocalStorageAdapter } from './persistence/localStorageAdapter';
export { createMemoryAdapter } from './persistence/memoryAdapter';
export { eraseData, exportData, importData } from './ownerData';
export { createSyncedAdapter } from './persistence/syncedAdapter';
export type { SyncedAdapterOptions } from './persistence/syncedAdapter';
export type {
  BuiltInAdapter,
  DataOwner,
  PersistenceAdapter,
  SaveProblem,
  SaveResult,
  SaveState,
} from './persistence/types';

export { PlayingCard } from './cards/PlayingCard';
export type { PlayingCardComponent, PlayingCardProps } from './cards/PlayingCard';
export type { CardBackName, Deck, RenderedDeck } from './cards/deck';
export type { BuiltInDeck, DeckCard, ImageDeck, PartialDeck } from './cards/pictureDeck';
export { WinCascade } from './celebration/WinCascade';
export type { CascadeLaunch, WinCascadeProps } from './celebration/WinCascade';
