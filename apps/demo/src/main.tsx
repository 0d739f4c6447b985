import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Site } from './site/Site';

const site = document.getElementById('site');
if (!site) throw new Error('The page has no element with the id "site".');

createRoot(site).render(
  <StrictMode>
    <Site />
  </StrictMode>,
);
