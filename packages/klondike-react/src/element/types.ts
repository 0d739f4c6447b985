// Nothing here may need React's types, which a host of the element does not have.
import type { SolitaireGame } from '#core/solitaire/game';
import type { BuiltInDeck, ImageDeck, PartialDeck } from '../cards/pictureDeck';
import type { Keymap } from '../keys/keymap';
import type { Messages } from '../messages/types';
import type { PersistenceAdapter } from '../persistence/types';
import type { Chrome } from '../root/chromeParts';
import type { ActionId } from '../shared/actions';
import type { Settings } from '../shared/settings';
import type { SolitaireError, SolitaireEvent } from '../store/events';
import type { SolitaireStore, StoreOptions } from '../store/types';

/** The games that the element can load by name. */
export type GameName =
  | 'klondike'
  | 'freeCell'
  | 'spider'
  | 'pyramid'
  | 'triPeaks'
  | 'convergence'
  | 'acesUp'
  | 'bakersGame'
  | 'beleagueredCastle'
  | 'blackHole'
  | 'canfield'
  | 'fortyThieves'
  | 'golf'
  | 'laBelleLucie'
  | 'scorpion'
  | 'seahavenTowers'
  | 'yukon';

/** Each of these is a property of the element, and an attribute in kebab case. */
export interface SolitaireElementProps
  extends
    Omit<StoreOptions<Record<string, unknown>, unknown>, 'persistence'>,
    Partial<Omit<Settings, 'deck' | 'winnableOnly' | 'difficulty'>> {
  /**
   * One of our games by name, or a game made by `defineSolitaire` or `withHouseRules`.
   * @defaultValue 'klondike'
   */
  game?: GameName | SolitaireGame;
  /** In Klondike, how many cards a draw turns. */
  draw?: 1 | 3 | '1' | '3';
  /** In Klondike, how the game is scored. */
  scoring?: 'none' | 'standard' | 'vegas';
  /** In Klondike, how often the player may go through the stock. */
  passes?: 1 | 2 | 3 | '1' | '2' | '3' | 'unlimited';
  /** The number of cells: 1 to 4 in FreeCell, and 4 to 7 in Convergence. */
  freeCells?: number | `${number}`;
  /** In Spider, the number of suits. */
  suits?: 1 | 2 | 4 | '1' | '2' | '4';
  /** The options of a game that you have defined. Each locks its setting. */
  options?: object;
  /**
   * Where the game, the statistics and the settings are saved. `null` and `'off'` keep nothing.
   * @defaultValue localStorage
   */
  persistence?: PersistenceAdapter | null | 'off';
  /**
   * The card faces: one of ours by name, or the URLs of your own pictures.
   * @defaultValue 'classic'
   */
  deck?: BuiltInDeck | ImageDeck | PartialDeck;
  /** Takes the keyboard focus when the table appears. */
  autoFocus?: boolean;
  /** Stops the clock and all input. `'clock'` stops the clock alone. */
  paused?: boolean | 'clock';
  /** Turns animation off, as the system's preference does. */
  reducedMotion?: boolean;
  /** Each action that is `false` here is removed from the buttons, the menus and the keys. */
  actions?: Partial<Record<ActionId, boolean>>;
  /** Rebinds keys, or turns them off with `false`. */
  keymap?: Keymap;
  /** Turns off parts of the interface around the cards, or all of it with `false`. */
  chrome?: Chrome | boolean;
  /** Replaces any word of the page's language, or brings a language of its own with `locale`. */
  messages?: Messages;
}

/** `pickUp` as `pick-up`. */
export type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : '';

/** The events that only the element has. */
export interface ElementEvents {
  /** The table is on the page, and `store` is set. It comes again after a change of `game`. */
  'solitaire-ready': CustomEvent<null>;
  /** Something failed. The console is told too, unless a listener calls `preventDefault()`. */
  'solitaire-error': CustomEvent<SolitaireError>;
  /** The player pressed Escape, and there was nothing to close, stop or put down. */
  'solitaire-exit': CustomEvent<null>;
}

/** Every event of the element. Each bubbles, and crosses shadow roots. */
export type SolitaireEventMap = ElementEvents & {
  [Event in SolitaireEvent as `solitaire-${KebabCase<Event['type']>}`]: CustomEvent<Event>;
};

/** A whole game of solitaire, which plays by mouse, touch, keys or screen reader. */
export interface SolitaireElement extends HTMLElement, SolitaireElementProps {
  /** Reads and drives the game. It is set from the `solitaire-ready` event on. */
  readonly store: SolitaireStore<unknown> | undefined;
}
