import type { Settings } from 'klondike-react';
import { useSyncExternalStore } from 'react';
import { readPreference, watchPreferences, writePreference } from './preferences';

type Theme = Settings['theme'];

export const THEMES = ['felt', 'midnight', 'wine', 'paper'] as const satisfies Theme[];

/** The one theme of the whole site, once the player has chosen one at any table. */
export const siteTheme = (): Theme | undefined =>
  THEMES.find((theme) => theme === readPreference('theme'));

export const setSiteTheme = (theme: Theme): void => writePreference('theme', theme);

export const useSiteTheme = (): Theme | undefined =>
  useSyncExternalStore(watchPreferences, siteTheme);
