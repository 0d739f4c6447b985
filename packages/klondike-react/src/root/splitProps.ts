import type { HTMLAttributes } from 'react';
import { bindingsOf } from '../keys/keymap';
import { vocabularyOf } from '../messages/vocabulary';
import type { Settings } from '../shared/settings';
import type { HostProps, Options } from '../store/environmentSlice';
import type { GameModule } from '../store/gameModule';
import type { StoreOptions } from '../store/types';
import type { Chrome } from './chromeParts';
import type { TableProps } from './props';

/** The props of any game's component. Its own options, such as `draw`, are found by name. */
export type AnyTableProps = TableProps<unknown> &
  Pick<Settings, 'autoHome' | 'hints'> &
  StoreOptions<unknown, unknown> &
  Pick<HostProps, 'mistakes' | 'isOwnerUnclear'> & { store?: object };

interface Split {
  store: object | undefined;
  options: Options;
  hostProps: HostProps;
  shows(part: keyof Chrome): boolean;
  divProps: HTMLAttributes<HTMLDivElement>;
}

/** Takes a game's own options, such as `draw`, out of props or of a store's options. */
export function splitRules<Given extends object>(
  { game }: GameModule,
  given: Given,
): [rules: Options['rules'], rest: Given] {
  const rules: Record<string, unknown> = {};
  const rest = { ...given };
  for (const name of Object.keys(game.optionValues)) {
    const value: unknown = Reflect.get(given, name);
    if (value !== undefined) rules[name] = value;
    Reflect.deleteProperty(rest, name);
  }
  return [rules, rest];
}

/** Sorts the props from `readProps` into those of the store, those of the table and those of its `div`. */
export function splitProps(
  module: GameModule,
  props: AnyTableProps,
  onMessageFault: (cause: unknown) => void,
): Split {
  const [rules, rest] = splitRules(module, props);
  // prettier-ignore
  const {
    store, deal, daily, layout, defaultSettings, assist, winnableOnly, difficulty,
    persistence, storageKey, adoptFrom, saveDelayMs,
    theme, deck, back, largePrint, hand, clock, oneTap, showVerdict, sound, autoHome, hints,
    onEvent, onWin, onMove, onDeal, onError, onExit,
    actions, paused, reducedMotion, keymap, messages, chrome = true, mistakes, isOwnerUnclear,
    autoFocus: _autoFocus, nonce: _nonce, unstyled: _unstyled, slots: _slots,
    ...divProps
  } = rest;
  // prettier-ignore
  const options = {
    deal, daily, layout, defaultSettings, assist, winnableOnly, difficulty,
    persistence, storageKey, adoptFrom, saveDelayMs,
  };
  const shows = (part: keyof Chrome): boolean =>
    typeof chrome === 'boolean' ? chrome : chrome[part] !== false;
  // A deck that keeps our faces leaves the choice of their colours to the player.
  const hasFaces = !!deck && typeof deck === 'object' && ('face' in deck || 'render' in deck);
  const deckLock = typeof deck === 'string' ? deck : hasFaces ? 'classic' : undefined;
  const hostProps = {
    ...{ onEvent, onWin, onMove, onDeal, onError, onExit, actions, paused, reducedMotion },
    mistakes,
    isOwnerUnclear,
    locks: {
      theme,
      deck: deckLock,
      back,
      largePrint,
      hand,
      clock,
      oneTap,
      showVerdict,
      sound,
      autoHome,
      hints,
    },
    words: vocabularyOf(module.messages, messages, onMessageFault),
    bindings: bindingsOf(keymap),
    hasDialogs: shows('dialogs'),
    hasPrompts: shows('prompts'),
  };
  return { store, options: { ...options, rules }, hostProps, shows, divProps };
}
