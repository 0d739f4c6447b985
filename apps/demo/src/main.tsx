import { Klondike } from 'klondike-react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { CrownRush } from './crown-rush/CrownRush';

const site = document.getElementById('site');
if (!site) throw new Error('The page has no element with the id "site".');

const game = new URLSearchParams(location.search).get('game');
createRoot(site).render(
  <StrictMode>{game === 'crown-rush' ? <CrownRush /> : <Klondike assist autoFocus />}</StrictMode>,
);
