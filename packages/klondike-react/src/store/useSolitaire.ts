import { useStore } from 'zustand';
import type { SolitaireState, SolitaireStore } from './types';

/**
 * Reads a store in a component, which renders again only when the selected value changes.
 * @example const moveCount = useSolitaire(store, (game) => game.moveCount);
 */
export const useSolitaire = <Options, Selected>(
  store: SolitaireStore<Options>,
  selector: (game: SolitaireState<Options>) => Selected,
): Selected => useStore(store, selector);
