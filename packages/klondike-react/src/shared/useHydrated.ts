import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => {};

/** False on a server and while its HTML is being hydrated, and otherwise true from the first render. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
