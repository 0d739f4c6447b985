import { useSolitaire, type Messages, type SolitaireStore, type WinEvent } from 'klondike-react';
import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import { hrefOf } from '../address/route';
import { askToPersist } from '../data/askToPersist';
import type { PageId } from '../games/catalogue';
import { useLanguage } from '../language/language';
import { readPreference, writePreference } from '../ui/preferences';
import { setSiteTheme, useSiteTheme } from '../ui/theme';
import { followTable, openRoute, type RuleNames } from './followAddress';
import { Share } from './Share';
import type { PageProps } from './types';

export interface SiteTableProps<Options> {
  store: SolitaireStore<Options>;
  messages: Messages | undefined;
  slots: { result(win: WinEvent<Options>): ReactNode };
  autoFocus: boolean;
  onWin(): void;
}

interface SiteGame<Options> extends RuleNames<Options> {
  createStore(options: { assist: boolean; daily: { timeZone: string } }): SolitaireStore<Options>;
  Table: ComponentType<SiteTableProps<Options>>;
}

/**
 * Each game saves its own theme, so this keeps the table's and the site's the same. The site's is
 * not passed as a default, which a backup would miss and an erasure would bring back.
 */
function useSharedTheme<Options>(store: SolitaireStore<Options>, isLoaded: boolean): void {
  const theme = useSiteTheme();
  useLayoutEffect(() => {
    if (!isLoaded) return;
    const { settings, setSettings } = store.getState();
    // A theme from a backup, or from before the site kept one, becomes the site's.
    if (theme === undefined && settings.theme !== 'felt') setSiteTheme(settings.theme);
    if (theme !== undefined && settings.theme !== theme) {
      const change: object = { theme };
      setSettings(change);
    }
    return store.subscribe((now, before) => {
      if (now.settings.theme !== before.settings.theme) setSiteTheme(now.settings.theme);
    });
  }, [store, isLoaded, theme]);
}

/** Whether to offer How to play: on the first visit to a game, until it is opened or play begins. */
function useHelpOffer<Options>(
  store: SolitaireStore<Options>,
  page: PageId,
): [isOffered: boolean, withdraw: () => void] {
  const [isOffered, setOffered] = useState(() => !readPreference(`offered-help:${page}`));
  const hasPlayed = useSolitaire(store, ({ moveCount, stats }) => moveCount + stats.played > 0);
  if (isOffered && hasPlayed) setOffered(false);
  useEffect(() => writePreference(`offered-help:${page}`, 'yes'), [page]);
  return [isOffered, useCallback(() => setOffered(false), [])];
}

/** Makes the page for one solitaire: a table that the address, the header and the theme follow. */
export function tablePage<Options>(game: SiteGame<Options>): ComponentType<PageProps> {
  const { createStore, Table, rulesOf } = game;

  return function TablePage({ place: { arrival }, onSummary }: PageProps): ReactNode {
    const { messages } = useLanguage();
    // The first game is opened before the table mounts, so that no other is dealt on the way.
    const [{ store, firstArrival }] = useState(() => {
      const made = createStore({
        assist: true,
        daily: { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone },
      });
      openRoute(made, arrival, game);
      return { store: made, firstArrival: arrival };
    });
    const page = arrival.game;
    const isLoaded = useSolitaire(store, ({ phase }) => phase !== 'loading');
    const dealHref = useSolitaire(store, ({ deal, position }) =>
      hrefOf({ game: page, deal: deal ?? undefined, ...rulesOf?.(position.options) }),
    );
    const [isHelpOffered, withdrawOffer] = useHelpOffer(store, page);
    useSharedTheme(store, isLoaded);
    useLayoutEffect(() => {
      if (arrival !== firstArrival) openRoute(store, arrival, game);
      return followTable(store, arrival, game);
    }, [store, arrival, firstArrival]);

    useLayoutEffect(() => {
      function showHelp(): void {
        withdrawOffer();
        store.getState().run('help');
      }
      const save = store.getState().flush;
      if (isLoaded) onSummary({ dealHref, save, showHelp: isHelpOffered ? showHelp : undefined });
    }, [onSummary, store, isLoaded, dealHref, isHelpOffered, withdrawOffer]);
    useLayoutEffect(() => () => onSummary(null), [onSummary]);

    function result(win: WinEvent<Options>): ReactNode {
      const dealt = win.date
        ? { deal: 'daily' as const, date: win.date }
        : { deal: win.deal ?? undefined };
      return <Share win={win} route={{ game: page, ...dealt, ...rulesOf?.(win.options) }} />;
    }

    return (
      <Table store={store} messages={messages} slots={{ result }} autoFocus onWin={askToPersist} />
    );
  };
}
