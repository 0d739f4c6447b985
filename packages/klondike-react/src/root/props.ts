import type { HTMLAttributes } from 'react';
import type { Deck } from '../cards/deck';
import type { Slots } from '../chrome/Slot';
import type { Keymap } from '../keys/keymap';
import type { Messages } from '../messages/types';
import type { ActionId } from '../shared/actions';
import type { Settings } from '../shared/settings';
import type { SolitaireEvents } from '../store/events';
import type { SolitaireStore } from '../store/types';
import type { StyleProps } from '../styles/Styles';
import type { Chrome } from './chromeParts';

/** The attributes that a table passes on to its root element. */
export type DivProps = Omit<
  HTMLAttributes<HTMLDivElement>,
  'children' | 'dangerouslySetInnerHTML' | 'onError' | 'nonce' | 'autoFocus'
>;

/** The props that every game takes, with or without a `store`. */
export interface TableProps<Options>
  extends
    DivProps,
    StyleProps,
    SolitaireEvents<Options>,
    Partial<Omit<Settings, 'deck' | 'winnableOnly' | 'difficulty' | 'autoHome' | 'hints'>> {
  /**
   * The card faces: one of ours by name, or your own as image URLs or a render function.
   * @defaultValue 'classic'
   */
  deck?: Deck;
  /**
   * Takes keyboard focus on mount.
   * @defaultValue false
   */
  autoFocus?: boolean;
  /**
   * Stops the clock and all input. `'clock'` stops the clock alone, as under a menu of your own.
   * @defaultValue false
   */
  paused?: boolean | 'clock';
  /**
   * Removes actions from the buttons, the menus, the keys and the store's `run`.
   * @example `actions={{ newGame: false, chooseDeal: false }}`
   */
  actions?: Partial<Record<ActionId, boolean>>;
  /**
   * Nothing flies. The system's preference has the same effect.
   * @defaultValue false
   */
  reducedMotion?: boolean;
  /**
   * Rebinds keys, or turns them off with `false`.
   * @example `keymap={{ draw: ['Space', 'x'], actions: false }}`
   */
  keymap?: Keymap;
  /**
   * Turns off parts of the chrome, or all of it with `false`.
   * @example `chrome={{ status: false }}`
   */
  chrome?: Chrome | boolean;
  /**
   * Replaces any visible or spoken text.
   * @example `messages={{ actions: { undo: 'Annuler' } }}`
   */
  messages?: Messages;
  /**
   * Content of your own, in the result and in the panel.
   * @example `slots={{ result: (win) => <Share {...win} />, panel: <Logo /> }}`
   */
  slots?: Slots<Options>;
  /** Called for Escape when there is no dialog to close and no card to put down. */
  onExit?(): void;
}

/** Either the table makes its own store from these options, or the host brings one made already. */
export type WithStore<Options, Own> =
  | (Own & { store?: undefined })
  | ({ [Option in keyof Own]?: undefined } & {
      /** A store that you made, to read and drive the game. Its options go to it, not to the table. */
      store: SolitaireStore<Options>;
    });
