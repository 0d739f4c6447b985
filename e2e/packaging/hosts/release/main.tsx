import stylesheet from 'klondike-react/styles.css?url';
import { Klondike } from 'klondike-react';
import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import { askCore } from './core';
import { Kit } from './kit';
import { ConvergenceStore, EveryProp, KlondikeStore, OtherProps } from './tables';

const Core = () => <pre>{JSON.stringify(askCore())}</pre>;

const Unstyled = () => (
  <>
    <link rel="stylesheet" href={stylesheet} />
    <Klondike deal={24} unstyled reducedMotion />
  </>
);

const pages: Record<string, ComponentType> = {
  Core,
  EveryProp,
  OtherProps,
  KlondikeStore,
  ConvergenceStore,
  Unstyled,
  Kit,
};
const Page = pages[location.search.slice(1)] ?? Core;

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Page />
  </StrictMode>,
);
