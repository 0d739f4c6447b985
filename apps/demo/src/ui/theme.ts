import type { Settings } from 'klondike-react';
import { useSyncExternalStore } from 'react';
import { readPreference, writePreference } from './preferences';

type Theme = Settings['theme'];

export const THEMES = ['felt', 'midnight', 'wine', 'paper'] as const satisfies Theme[];

const listeners = new Set<() => void>();

/** The one theme of the whole site, once the player has chosen one at any table. */
export const siteTheme = (): Theme | undefined =>
  THEMES.find((theme) => theme === readPreference('theme'));

export function setSiteTheme(theme: Theme): void {
  writePreference('theme', theme);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export const useSiteTheme = (): Theme | undefined => useSyncExternalStore(subscribe, siteTheme);
