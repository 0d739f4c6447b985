import type { GameRequest, SolitaireState, SolitaireStore } from 'klondike-react';
import { setAddress } from '../address/navigation';
import { hrefOf, type Route, type RouteRules } from '../address/route';

/** Translates between a game's options and the query parameters that name them. */
export interface RuleNames<Options> {
  optionsOf?(rules: RouteRules): Partial<Options>;
  rulesOf?(options: Options): RouteRules;
}

function requestOf<Options>(
  { deal, date }: Route,
  options?: Partial<Options>,
): GameRequest<Options> {
  if (deal === undefined) return { type: 'own' };
  return deal === 'daily' ? { type: 'daily', date, options } : { type: 'deal', deal, options };
}

function routeOf<Options>(
  { game }: Route,
  { source, today }: SolitaireState<Options>,
  names: RuleNames<Options>,
): Route {
  if (source.type !== 'deal' && source.type !== 'daily') return { game };
  const rules = source.options && names.rulesOf?.(source.options);
  if (source.type === 'deal') return { game, deal: source.deal, ...rules };
  return { game, deal: 'daily', date: source.date === today ? undefined : source.date, ...rules };
}

/**
 * Puts the game that an address names on the table. Rules that come with a deal govern that deal
 * alone. Rules with no deal, as in `?game=spider&suits=2`, are chosen as they would be in Settings.
 */
export function openRoute<Options>(
  store: SolitaireStore<Options>,
  route: Route,
  names: RuleNames<Options>,
): void {
  const { openGame, setSettings } = store.getState();
  const options = names.optionsOf?.(route);
  const settings: object = options ?? {};
  const hasRules = Object.values(settings).some((value) => value !== undefined);
  if (hasRules && route.deal === undefined) setSettings(settings);
  openGame(requestOf(route, options));
}

/**
 * Keeps the address naming the game on the table, and returns the way to stop. Midnight alone
 * changes nothing, so a reload of `?deal=daily` always reaches the new day.
 */
export function followTable<Options>(
  store: SolitaireStore<Options>,
  arrival: Route,
  names: RuleNames<Options>,
): () => void {
  // The rules are the player's settings now, and a reload must not choose them again.
  if (arrival.deal === undefined) setAddress({ game: arrival.game }, 'replaceState');
  let shown = store.getState().source;
  return store.subscribe((table) => {
    if (table.phase === 'loading' || table.source === shown) return;
    const route = routeOf(arrival, table, names);
    const before = routeOf(arrival, { ...table, source: shown }, names);
    shown = table.source;
    if (hrefOf(route) !== hrefOf(before)) setAddress(route, 'pushState');
  });
}
