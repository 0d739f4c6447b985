import { useSyncExternalStore } from 'react';
import { readAddress, type Address } from './readAddress';
import { hrefOf, type Route } from './route';

/** One stay at a page. A new one opens the page anew. */
export interface Visit {
  id: number;
  route: Route;
  /** The player has just dealt these cards, and did not come by a link. */
  dealt: boolean;
}

export interface Place extends Address {
  visit: Visit;
}

const listeners = new Set<() => void>();

function arrive(id: number, dealt = false): Place {
  const address = readAddress(location);
  return { ...address, visit: { id, route: address.route, dealt } };
}

let place = arrive(0);

function show(next: Place): void {
  place = next;
  for (const listener of listeners) listener();
}

function remember(route: Route): void {
  const href = hrefOf(route);
  if (href !== location.href) history.pushState(null, '', href);
}

export function navigate(route: Route, { dealt = false } = {}): void {
  remember(route);
  show(arrive(place.visit.id + 1, dealt));
}

/** Changes the address alone, for a page that has gone there already. */
export function rename(route: Route): void {
  remember(route);
  show({ ...place, route });
}

addEventListener('popstate', () => show(arrive(place.visit.id + 1)));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const usePlace = (): Place => useSyncExternalStore(subscribe, () => place);
