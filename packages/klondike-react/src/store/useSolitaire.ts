import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import type { SolitaireState, SolitaireStore } from './types';

type Selector<State, Selected> = (state: State) => Selected;

/** `shallow` sees no fields in a `Date` or the like, and would take any two for equal. */
const isPlain = (value: unknown): boolean =>
  typeof value === 'object' && (Array.isArray(value) || value?.constructor === Object);

/**
 * React needs the same answer for the same state, which a selector that builds its answer does not
 * give. So each is asked once for a state, and an answer like the last one is replaced by that.
 */
function createSteadier<State extends object, Selected>(): (
  selector: Selector<State, Selected>,
) => Selector<State, Selected> {
  let last: [Selected] | undefined;
  return (selector) => {
    const answers = new WeakMap<State, [Selected]>();
    return (state) => {
      const known = answers.get(state);
      if (known) return known[0];
      const next = selector(state);
      if (!last || !isPlain(next) || !isPlain(last[0]) || !shallow(last[0], next)) last = [next];
      answers.set(state, last);
      return last[0];
    };
  };
}

/**
 * Reads a store in a component, which renders again only when the selected value changes. A list or
 * an object that the selector builds counts as changed when one of its entries has.
 * @example const moveCount = useSolitaire(store, (game) => game.moveCount);
 */
export function useSolitaire<Options, Selected>(
  store: SolitaireStore<Options>,
  selector: (game: SolitaireState<Options>) => Selected,
): Selected {
  const [steady] = useState(createSteadier<SolitaireState<Options>, Selected>);
  return useStore(
    store,
    useMemo(() => selector && steady(selector), [steady, selector]),
  );
}
