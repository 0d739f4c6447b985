import {
  Klondike,
  createKlondikeStore,
  useSolitaire,
  type PersistenceAdapter,
} from 'klondike-react';
import { useState, type ReactElement } from 'react';

const rows = new Map<string, string>();
const roundTrip = () => new Promise((resolve) => setTimeout(resolve, 300));

// Call your API here. Resolve to null for "nothing is stored", and reject for "I can't tell".
const server: PersistenceAdapter = {
  async getItem(key) {
    await roundTrip();
    return rows.get(key) ?? null;
  },
  async setItem(key, text) {
    await roundTrip();
    rows.set(key, text);
  },
};

function Visit({ onLeave }: { onLeave: () => void }): ReactElement {
  const [store] = useState(() =>
    createKlondikeStore({ persistence: server, storageKey: 'user-17', saveDelayMs: 500 }),
  );
  const saveState = useSolitaire(store, (game) => game.saveState);
  return (
    <div style={{ display: 'grid', gridTemplateRows: 'auto 1fr', height: '100%' }}>
      <p style={{ display: 'flex', alignItems: 'center', gap: 12, margin: 12 }}>
        <button onClick={() => store.getState().flush().then(onLeave)}>Leave and come back</button>
        <code>saveState: {saveState}</code>
      </p>
      <Klondike store={store} />
    </div>
  );
}

export function AsyncAdapter(): ReactElement {
  const [visit, setVisit] = useState(1);
  return <Visit key={visit} onLeave={() => setVisit(visit + 1)} />;
}
