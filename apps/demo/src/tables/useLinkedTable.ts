import { useSolitaire, type SolitaireState, type SolitaireStore } from 'klondike-react';
import { useLayoutEffect, useMemo } from 'react';
import { navigate, rename, type Visit } from '../address/navigation';
import { hrefOf, type Route } from '../address/route';
import type { TablePageProps } from './types';

export interface LinkedGame<Options> {
  createStore(route: Route): SolitaireStore<Options>;
  /** The query parameters that name these rules. */
  parametersOf(options: Options): Pick<Route, 'draw' | 'cells'>;
}

/** A loaded table offers the daily deal unless that is the one in play. */
const isDaily = <Options>({ actions }: SolitaireState<Options>): boolean =>
  actions.some(({ id, enabled }) => id === 'daily' && !enabled);

/** Keeps the address naming what is on the table. */
function follow<Options>(game: SolitaireState<Options>, route: Route): void {
  if (game.phase === 'loading') return;
  if (isDaily(game) !== (route.deal === 'daily')) {
    // The table has changed slot by itself, to the daily deal or back to the player's own game.
    rename({ ...route, deal: isDaily(game) ? 'daily' : undefined });
  } else if (typeof route.deal === 'number' && game.deal !== null && game.deal !== route.deal) {
    // Left to itself, the table would save the new game in the old link's slot.
    navigate({ ...route, deal: game.deal }, { dealt: true });
  }
}

/** Cards that the player has just asked for are announced, and dealt afresh if won before. */
function open<Options>(
  createStore: LinkedGame<Options>['createStore'],
  { route, dealt }: Visit,
): SolitaireStore<Options> {
  const store = createStore(route);
  const stop = store.subscribe(({ phase, moveCount, timeMs, restart }) => {
    if (phase === 'loading') return;
    stop();
    if (dealt && (phase === 'won' || (moveCount === 0 && timeMs === 0))) restart();
  });
  return store;
}

/** A store for the game that the address names, which the address and the header then follow. */
export function useLinkedTable<Options>(
  { createStore, parametersOf }: LinkedGame<Options>,
  { place: { visit, route }, onSummary }: TablePageProps,
): SolitaireStore<Options> {
  const store = useMemo(() => open(createStore, visit), [createStore, visit]);
  const isLoaded = useSolitaire(store, ({ phase }) => phase !== 'loading');
  const theme = useSolitaire(store, ({ settings }) => settings.theme);
  const dealHref = useSolitaire(store, ({ deal, position }) =>
    hrefOf({ game: route.game, deal: deal ?? undefined, ...parametersOf(position.options) }),
  );

  useLayoutEffect(() => store.subscribe((game) => follow(game, route)), [store, route]);

  useLayoutEffect(() => {
    if (isLoaded) onSummary({ theme, dealHref });
  }, [onSummary, isLoaded, theme, dealHref]);
  useLayoutEffect(() => () => onSummary(null), [onSummary]);

  return store;
}
