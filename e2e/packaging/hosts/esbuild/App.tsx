import { Klondike } from 'klondike-react';
import { StrictMode } from 'react';

export const App = () => (
  <StrictMode>
    <Klondike />
    <Klondike deal={24} storageKey="assisted" assist />
  </StrictMode>
);
