import { Klondike, createKlondikeStore, useSolitaire } from 'klondike-react';
import { useState, type ReactElement } from 'react';

export function OwnStore(): ReactElement {
  const [store] = useState(() => createKlondikeStore({ deal: 24, persistence: null }));
  const moveCount = useSolitaire(store, (game) => game.moveCount);
  const { run, undo } = store.getState();
  return (
    <div style={{ display: 'grid', gridTemplateRows: 'auto 1fr', height: '100%' }}>
      <p style={{ display: 'flex', alignItems: 'center', gap: 12, margin: 12 }}>
        <button onClick={() => run('draw')}>Draw a card</button>
        <button onClick={undo}>Take it back</button>
        <span>Moves: {moveCount}</span>
      </p>
      <Klondike store={store} />
    </div>
  );
}
