import {
  createContext,
  useContext,
  useSyncExternalStore,
  type Context,
  type RefObject,
} from 'react';
import { useBeforePaint } from '../cards/useBeforePaint';
import type { Engine } from '../store/engine';
import type { View } from '../store/view';

export interface TableContext extends Engine {
  /** What a server renders and a client hydrates: the store untouched, with the first props. */
  firstView: View;
  root: RefObject<HTMLDivElement | null>;
}

export const Table: Context<TableContext | null> =
  /* @__PURE__ */ createContext<TableContext | null>(null);

export function useTable(): TableContext {
  const table = useContext(Table);
  if (!table) throw new Error('This part belongs inside a table');
  return table;
}

export function useViewOf<T>({ drawn, firstView }: TableContext, select: (view: View) => T): T {
  return useSyncExternalStore(
    drawn.subscribe,
    () => select(drawn.getState()),
    () => select(firstView),
  );
}

/** Renders again only when the selected value changes, so select nothing that is made anew. */
export const useView = <T>(select: (view: View) => T): T => useViewOf(useTable(), select);

export const focusTable = ({ root }: TableContext): void =>
  root.current?.focus({ preventScroll: true });

/** Hands focus back to the table if it is inside an element that goes away. */
export function useFocusReturn(element: RefObject<HTMLElement | null>): void {
  const table = useTable();
  useBeforePaint(() => {
    const leaving = element.current;
    return () => {
      if (leaving?.querySelector(':focus') || leaving?.matches(':focus')) focusTable(table);
    };
  }, [element, table]);
}
