import * as library from 'klondike-react';
import { createRoot } from 'react-dom/client';
import { dealPlainCards } from './plainCards';
import { installProbes } from './probes';

const query = new URLSearchParams(location.search);
const { game = 'Klondike', ...options } = JSON.parse(query.get('options') ?? '{}');
const main = document.querySelector('main') ?? document.body;
installProbes();
if (query.has('plain')) {
  Object.assign(window, { dealPlain: dealPlainCards(main) });
} else {
  // By name, since an older build lacks the newer games.
  const Game = Reflect.get(library, game);
  const store = Reflect.get(library, `create${game}Store`)(options);
  Object.assign(window, { store });
  createRoot(main).render(<Game store={store} autoFocus />);
}
