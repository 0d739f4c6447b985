import type { HTMLAttributes } from 'react';
import { bindingsOf } from '../keys/keymap';
import { vocabularyOf } from '../messages/vocabulary';
import type { Kit, Session, SessionOptions } from '../store/session';
import type { StoreOptions } from '../store/types';
import type { Chrome, TableProps } from './props';

export type AnyTableProps = TableProps<unknown> &
  StoreOptions<unknown, unknown> & { store?: object; variant?: unknown };

interface Split {
  store: object | undefined;
  options: SessionOptions;
  fromProps: Pick<Session, 'host' | 'words' | 'bindings'>;
  shows(part: keyof Chrome): boolean;
  divProps: HTMLAttributes<HTMLDivElement>;
}

/** Sorts a game's props into those of the store, those of the table and those of its `div`. */
export function splitProps(kit: Kit, props: AnyTableProps): Split {
  // prettier-ignore
  const {
    store, variant, deal, layout, defaultSettings, assist, winnableOnly,
    persistence, storageKey, saveDelayMs,
    theme, deck, hand, clock, oneTap, showVerdict,
    onWin, onMove, onDeal, onError, onExit,
    paused, reducedMotion, keymap, messages, chrome = true,
    autoFocus: _autoFocus, nonce: _nonce, unstyled: _unstyled,
    ...divProps
  } = props;
  // prettier-ignore
  const options = {
    variant, deal, layout, defaultSettings, assist, winnableOnly,
    persistence, storageKey, saveDelayMs,
  };
  const stray = store && Object.entries(options).find(([, value]) => value !== undefined)?.[0];
  if (stray) {
    const name = stray === 'variant' ? kit.game.option : stray;
    throw new TypeError(`${name} cannot be given together with store: pass it to the store`);
  }
  const shows = (part: keyof Chrome): boolean =>
    typeof chrome === 'boolean' ? chrome : chrome[part] !== false;
  const deckLock = typeof deck === 'object' ? 'classic' : deck;
  const locks = { theme, deck: deckLock, hand, clock, oneTap, showVerdict };
  const events = { onWin, onMove, onDeal, onError, onExit };
  const host = { ...events, locks, paused, reducedMotion, hasDialogs: shows('dialogs') };
  const words = vocabularyOf(kit.messages, messages);
  return {
    store,
    options,
    fromProps: { host, words, bindings: bindingsOf(keymap) },
    shows,
    divProps,
  };
}
