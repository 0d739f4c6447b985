import { createElementClass } from './createElementClass';
import type { SolitaireElement, SolitaireEventMap } from './types';

export type * from './types';
// The types that those name. The package's index has them too, but it needs React's types.
export type { Card, PlayerId, Rank, StandardCard, Suit } from '#core/cards/card';
export type { Result } from '#core/result';
export type { DailyStats } from '#core/saves/daily';
export type { GameResult, SavedSettings, Tally, UnfinishedDay } from '#core/saves/types';
export type { OptionValue, SolitaireGame } from '#core/solitaire/game';
export type {
  LayoutError,
  Move,
  MoveEvent,
  MoveOutcome,
  Pile,
  PileId,
  Position,
  Refusal,
  RefusalCode,
  Solitaire as SolitaireRules,
} from '#core/solitaire/types';
export type { BuiltInDeck, DeckCard, ImageDeck, PartialDeck } from '../cards/pictureDeck';
export type { Command as KeyCommand, Keymap } from '../keys/keymap';
export type {
  AssistWords,
  DialogWords,
  GameWords,
  Group as MessageGroup,
  Messages,
  RecordWords,
  RefusalWords,
  ReviewWords,
  SharedWords,
  SolutionWords,
  SomeWords,
  StatisticName,
  TableWords,
} from '../messages/types';
export type { HelpWords, PileTerm, RuleWords, SuitRule } from '../messages/ruleTypes';
export type { PersistenceAdapter, SaveProblem, SaveResult, SaveState } from '../persistence/types';
export type { Chrome } from '../root/chromeParts';
export type { Action, ActionId } from '../shared/actions';
export type { Grade } from '#core/solitaire/grades';
export type { Difficulty, Settings, Theme } from '../shared/settings';
export type {
  EventBody,
  EventDetails,
  SolitaireError,
  SolitaireEvent,
  Verdict,
  WinEvent,
} from '../store/events';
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
} from '../store/types';

declare global {
  interface HTMLElementTagNameMap {
    'solitaire-game': SolitaireElement;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SolitaireEventMap {}
}

// A server has no registry, and a page may load this module from two addresses.
if (typeof customElements !== 'undefined' && !customElements.get('solitaire-game')) {
  customElements.define('solitaire-game', createElementClass());
}
