import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Site } from './Site';
import './site.css';

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Site />
  </StrictMode>,
);
