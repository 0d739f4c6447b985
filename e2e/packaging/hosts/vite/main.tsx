import { Klondike } from 'klondike-react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Klondike onMove={({ move }) => console.log(move.from.toUpperCase())} />
    <Klondike deal={24} storageKey="assisted" assist />
  </StrictMode>,
);

// @ts-expect-error Were the types to fall back to `any`, this would pass.
export const misused = <Klondike draw={2} />;
