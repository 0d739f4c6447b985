import { useSyncExternalStore } from 'react';
import { readAddress } from './readAddress';
import { hrefOf, type Route } from './route';

/** Where the browser is. */
export interface Place {
  route: Route;
  /** The address has a part that could not be read, and `route` is the rest. */
  isBroken: boolean;
  /** The route that the player came for. It is a new object for each link, Back and Forward. */
  arrival: Route;
  /** Counts the arrivals. */
  visit: number;
}

const listeners = new Set<() => void>();

function arrive(visit: number): Place {
  const { route, problems } = readAddress(location);
  return { route, isBroken: problems.length > 0, arrival: route, visit };
}

let place = arrive(0);

function show(next: Place): void {
  place = next;
  for (const listener of listeners) listener();
}

export function navigate(route: Route): void {
  if (hrefOf(route) !== location.href) history.pushState(null, '', hrefOf(route));
  show(arrive(place.visit + 1));
}

/** Changes the address alone, for a page that already shows what `route` names. */
export function setAddress(route: Route, how: 'pushState' | 'replaceState'): void {
  if (hrefOf(route) === hrefOf(place.route)) return;
  history[how](null, '', hrefOf(route));
  show({ ...place, route });
}

addEventListener('popstate', () => show(arrive(place.visit + 1)));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const usePlace = (): Place => useSyncExternalStore(subscribe, () => place);
