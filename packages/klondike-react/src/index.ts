export { GameSurface } from './match/GameSurface';
export type { GameSurfaceProps, GameViewProps } from './match/types';

export { Klondike, createKlondikeStore } from './games/Klondike';
export type { KlondikeProps, KlondikeStoreOptions } from './games/Klondike';
export { Convergence, createConvergenceStore } from './games/Convergence';
export type { ConvergenceProps, ConvergenceStoreOptions } from './games/Convergence';
export type { KlondikeOptions } from '#core/klondike/rules';
export type { ConvergenceOptions } from '#core/convergence/rules';
export { useSolitaire } from './store/useSolitaire';
export type {
  Action,
  ActionId,
  Settings,
  SolitaireError,
  SolitaireState,
  SolitaireStore,
  WinEvent,
} from './store/types';
export type { Keymap } from './keys/keymap';
export type { Messages } from './messages/types';

export { createIndexedDbAdapter } from './persistence/indexedDbAdapter';
export { createLocalStorageAdapter } from './persistence/localStorageAdapter';
export { createMemoryAdapter } from './persistence/memoryAdapter';
export type { PersistenceAdapter } from './persistence/types';

export { PlayingCard } from './cards/PlayingCard';
export type { PlayingCardProps } from './cards/PlayingCard';
export type { Deck } from './cards/deck';
export { WinCascade } from './celebration/WinCascade';
export type { WinCascadeProps } from './celebration/WinCascade';
