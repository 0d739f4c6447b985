import { Convergence, FreeCell, Klondike } from 'klondike-react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

const { game, ...props } = JSON.parse(new URLSearchParams(location.search).get('props'));
const Game = { klondike: Klondike, convergence: Convergence, freeCell: FreeCell }[game];

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Game {...props} onWin={(win) => (window.wins = [...(window.wins ?? []), win])} />
  </StrictMode>,
);
