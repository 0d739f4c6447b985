import * as library from 'klondike-react';
import { Fragment, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { hosts } from './hosts';

/**
 * A bare host for the browser tests. The query says what to mount: `game=convergence`, `options`
 * (the store's, as JSON), `props` (the table's, as JSON), `adapter=indexedDb`, `host` (see
 * `hosts`), `css` (for the page) and `strict=false`.
 * The store is `window.store`, and what the table reported is `window.events`.
 */
const query = new URLSearchParams(location.search);
const events: { type: string; detail: unknown }[] = [];
const log = (type: string) => (detail?: unknown) => void events.push({ type, detail });
const options = {
  ...(query.get('adapter') === 'indexedDb' && { persistence: library.createIndexedDbAdapter() }),
  ...JSON.parse(query.get('options') ?? '{}'),
};
const props = {
  onWin: log('win'),
  onError: log('error'),
  onExit: log('exit'),
  ...JSON.parse(query.get('props') ?? '{}'),
};
const isConvergence = query.get('game') === 'convergence';
const store = (isConvergence ? library.createConvergenceStore : library.createKlondikeStore)(
  options,
);
const Game = isConvergence ? library.Convergence : library.Klondike;
const Host = hosts[query.get('host') ?? 'plain']!;
Object.assign(window, { store, events });

const sheet = new CSSStyleSheet();
sheet.replaceSync(query.get('css') ?? '');
document.adoptedStyleSheets = [sheet];

// StrictMode mounts twice, which finds some faults and hides others.
const Mode = query.get('strict') === 'false' ? Fragment : StrictMode;
createRoot(document.querySelector('#host')!).render(
  <Mode>
    <Host table={() => <Game store={store} {...props} />} />
  </Mode>,
);
