import * as library from 'klondike-react';
import { de } from 'klondike-react/locales/de';
import { Fragment, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { GAMES } from '../../packages/klondike-react/src/games/testing/everyTable';
import { createHttpAdapter as createRecipeAdapter } from '../../packages/klondike-react/src/persistence/testing/releaseRecipe';
import { hosts } from './hosts';

/**
 * A bare host for the browser tests. The query says what to mount: `game` (such as `freeCell`), `options`
 * (the store's, as JSON), `props` (the table's, as JSON), `adapter` (see `adapters`) with its
 * `server`, `host` (see `hosts`), `css` (for the page), `locale=de` and `strict=false`.
 * The store is `window.store`, what the table reported is `window.events`, and the means of saving
 * are in `window.saves`.
 */
const query = new URLSearchParams(location.search);
const events: { type: string; detail: unknown }[] = [];
const log = (type: string) => (detail?: unknown) => void events.push({ type, detail });
const adapters = {
  localStorage: () => undefined,
  indexedDb: library.createIndexedDbAdapter,
  http: library.createHttpAdapter,
  recipe: createRecipeAdapter,
  synced: (server: string) => library.createSyncedAdapter(library.createHttpAdapter(server)),
};
const persistence = adapters[query.get('adapter') ?? 'localStorage'](
  query.get('server') ?? undefined,
);
const options = {
  ...(persistence && { persistence }),
  ...JSON.parse(query.get('options') ?? '{}'),
};
const props = {
  onWin: log('win'),
  onError: log('error'),
  onEvent: log('event'),
  onExit: log('exit'),
  messages: query.get('locale') === 'de' ? de : undefined,
  ...JSON.parse(query.get('props') ?? '{}'),
};
const name = query.get('game') ?? 'klondike';
const [Game, createStore] = GAMES[name] ?? [
  (given: object) => <library.Solitaire game={library[name]} {...given} />,
  (given: object) => library.createSolitaireStore(library[name], given),
];
const store = createStore(options);
const Host = hosts[query.get('host') ?? 'plain']!;
const saves = {
  adapters,
  persistence,
  eraseData: library.eraseData,
  exportData: library.exportData,
};
Object.assign(window, { store, events, saves });

const sheet = new CSSStyleSheet();
sheet.replaceSync(query.get('css') ?? '');
document.adoptedStyleSheets = [sheet];

// StrictMode mounts twice, which finds some faults and hides others.
const Mode = query.get('strict') === 'false' ? Fragment : StrictMode;
createRoot(document.querySelector('#host')!).render(
  <Mode>
    <Host table={(more) => <Game store={store} {...props} {...more} />} />
  </Mode>,
);
