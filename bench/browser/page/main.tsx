import { Convergence, Klondike, createConvergenceStore, createKlondikeStore } from 'klondike-react';
import { createRoot } from 'react-dom/client';
import { dealPlainCards } from './plainCards';
import { installProbes } from './probes';

const query = new URLSearchParams(location.search);
const { game, ...options } = JSON.parse(query.get('options') ?? '{}');
const main = document.querySelector('main') ?? document.body;
installProbes();
if (query.has('plain')) {
  Object.assign(window, { dealPlain: dealPlainCards(main) });
} else if (game === 'convergence') {
  const store = createConvergenceStore(options);
  Object.assign(window, { store });
  createRoot(main).render(<Convergence store={store} autoFocus />);
} else {
  const store = createKlondikeStore(options);
  Object.assign(window, { store });
  createRoot(main).render(<Klondike store={store} autoFocus />);
}
