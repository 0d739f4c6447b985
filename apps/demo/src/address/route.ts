import type { PageId, RULES } from '../games/catalogue';
import { nameOf, type Language } from '../language/language';

type Rules = typeof RULES;

/** The options of a game, each under the name of its query parameter. */
export interface RouteRules {
  draw?: Rules['klondike']['draw'][number];
  scoring?: Rules['klondike']['scoring'][number];
  passes?: Rules['klondike']['passes'][number];
  cells?: Rules['freecell' | 'convergence']['cells'][number];
  suits?: Rules['spider']['suits'][number];
}

/** What an address names. Each field is the query parameter of the same name. */
export interface Route extends RouteRules {
  game: PageId;
  /** Without one, a table shows the player's own game. */
  deal?: number | 'daily';
  /** The day of a daily deal, as `2026-12-27`. Without one it is today. */
  date?: string;
}

const PARAMETERS = ['deal', 'date', 'draw', 'scoring', 'passes', 'cells', 'suits'] as const;

/** Keeps the page's own path, so that links hold wherever the site is served from. */
export function hrefOf(route: Route): string {
  const url = new URL(location.href);
  url.hash = url.search = '';
  if (route.game !== 'klondike') url.searchParams.set('game', route.game);
  for (const name of PARAMETERS) {
    if (route[name] !== undefined) url.searchParams.set(name, String(route[name]));
  }
  return url.href;
}

export function titleOf({ game, deal, date }: Route, { code, words }: Language): string {
  const name = nameOf(game, words);
  if (deal === undefined) return name;
  if (deal !== 'daily') return words.dealTitle(name, deal.toLocaleString(code));
  if (date === undefined) return words.dailyTitle(name);
  const day = new Date(date).toLocaleDateString(code, { dateStyle: 'long', timeZone: 'UTC' });
  return words.dayTitle(name, day);
}
