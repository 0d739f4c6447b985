import {
  useSolitaire,
  type Settings,
  type SolitaireState,
  type SolitaireStore,
} from 'klondike-react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { navigate, rename } from '../address/navigation';
import { hrefOf, type Route } from '../address/route';
import type { TablePageProps } from './types';

export interface LinkedGame<Options> {
  createStore(route: Route, defaultSettings: Partial<Settings>): SolitaireStore<Options>;
  /** The query parameters that name these rules. */
  parametersOf(options: Options): Pick<Route, 'draw' | 'cells'>;
}

/** Keeps the address naming what is on the table. */
function follow<Options>(game: SolitaireState<Options>, route: Route): void {
  if (game.phase === 'loading') return;
  if (game.isDaily !== (route.deal === 'daily')) {
    // The table has changed slot by itself, to the daily deal or back to the player's own game.
    rename({ ...route, deal: game.isDaily ? 'daily' : undefined });
  } else if (typeof route.deal === 'number' && game.deal !== null && game.deal !== route.deal) {
    // Left to itself, the table would save the new game in the old link's slot.
    navigate({ ...route, deal: game.deal }, { dealt: true });
  }
}

/** Cards that the player has just asked for are announced, and dealt afresh if won before. */
function redealWhenLoaded<Options>(store: SolitaireStore<Options>): void {
  const stop = store.subscribe(({ phase, moveCount, timeMs, restart }) => {
    if (phase === 'loading') return;
    stop();
    if (phase === 'won' || (moveCount === 0 && timeMs === 0)) restart();
  });
}

/** A store for the game that the address names, which the address and the header then follow. */
export function useLinkedTable<Options>(
  { createStore, parametersOf }: LinkedGame<Options>,
  { place: { visit, route }, onSummary }: TablePageProps,
): SolitaireStore<Options> {
  // Keeps the table from flashing green while the next store loads the player's settings.
  const lastTheme = useRef<Settings['theme']>(undefined);
  const store = useMemo(() => {
    const made = createStore(visit.route, { theme: lastTheme.current });
    if (visit.dealt) redealWhenLoaded(made);
    return made;
  }, [createStore, visit]);
  const isLoaded = useSolitaire(store, ({ phase }) => phase !== 'loading');
  const theme = useSolitaire(store, ({ settings }) => settings.theme);
  const dealHref = useSolitaire(store, ({ deal, position }) =>
    hrefOf({ game: route.game, deal: deal ?? undefined, ...parametersOf(position.options) }),
  );

  useLayoutEffect(() => store.subscribe((game) => follow(game, route)), [store, route]);

  useLayoutEffect(() => {
    lastTheme.current = theme;
    if (isLoaded) onSummary({ theme, dealHref });
  }, [onSummary, isLoaded, theme, dealHref]);
  useLayoutEffect(() => () => onSummary(null), [onSummary]);

  return store;
}
