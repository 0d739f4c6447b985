import { Klondike, createMemoryAdapter } from 'klondike-react';
import type { ReactElement } from 'react';

const memory = createMemoryAdapter();

export function TwoTables(): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 4, height: '100%' }}>
      <Klondike aria-label="First player" storageKey="first" persistence={memory} deal={24} />
      <Klondike
        aria-label="Second player"
        storageKey="second"
        persistence={memory}
        deal={24}
        theme="wine"
      />
    </div>
  );
}
