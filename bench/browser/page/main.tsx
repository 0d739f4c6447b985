import { Klondike, createKlondikeStore } from 'klondike-react';
import { createRoot } from 'react-dom/client';
import { dealPlainCards } from './plainCards';
import { installProbes } from './probes';

const query = new URLSearchParams(location.search);
const main = document.querySelector('main') ?? document.body;
installProbes();
if (query.has('plain')) {
  Object.assign(window, { dealPlain: dealPlainCards(main) });
} else {
  const store = createKlondikeStore(JSON.parse(query.get('options') ?? '{}'));
  Object.assign(window, { store });
  createRoot(main).render(<Klondike store={store} autoFocus />);
}
