import type { PlayerId } from 'klondike-core';

/** A seat's id is also its name in English. */
export const numberedSeats = (name: 'Player' | 'Bot', count: number): PlayerId[] =>
  Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
