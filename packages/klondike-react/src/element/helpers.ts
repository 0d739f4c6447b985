// What a host of the element needs to fill its properties, without React and without a bundler.
export { Cards, Rules, defineSolitaire, withHouseRules } from '../games/solitaire/define';
export { loadGame } from './games';
export { eraseData, exportData, importData } from '../ownerData';
export { createHttpAdapter } from '../persistence/httpAdapter';
export { createIndexedDbAdapter } from '../persistence/indexedDbAdapter';
export { createLocalStorageAdapter } from '../persistence/localStorageAdapter';
export { createMemoryAdapter } from '../persistence/memoryAdapter';
export { createSyncedAdapter } from '../persistence/syncedAdapter';

// The types that these name, apart from those that the element exports.
export type { CardHelpers } from '#core/cards/cards';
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
export type { CursorRules, FanRule, PileMark, PileRole, Place } from '#core/solitaire/plan';
export type { HouseOptions, HouseRules } from '#core/solitaire/houseRules';
export type { NamedRules } from '#core/solitaire/rules/namedRules';
export type { NoOptions } from '#core/solitaire/types';
export type { HttpAdapterOptions } from '../persistence/httpAdapter';
export type { SyncedAdapterOptions } from '../persistence/syncedAdapter';
export type { BuiltInAdapter, DataOwner } from '../persistence/types';
