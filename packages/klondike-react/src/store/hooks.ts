import {
  createContext,
  useContext,
  useSyncExternalStore,
  type Context,
  type RefObject,
} from 'react';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import type { Commands } from './commands';
import type { TableView } from './view';

export type { Commands } from './commands';
export type { SolitaireEvent, WinEvent } from './events';
export type { DialogId, Line } from './overlaySlice';
export type { SettingField } from './settings';
export type { UnfinishedGame } from './types';
export type { TableView } from './view';

/** A value that changes over time, in the form that `useSyncExternalStore` reads. */
export interface Source<T> {
  getState(): T;
  /** What a server renders and a client hydrates. */
  getInitialState(): T;
  subscribe(onChange: () => void): () => void;
}

/** All that a component of the table can reach. */
export interface TableContextValue {
  /** The view to render. */
  views: Source<TableView>;
  commands: Commands;
  root: RefObject<HTMLDivElement | null>;
}

export const TableContext: Context<TableContextValue | null> =
  /* @__PURE__ */ createContext<TableContextValue | null>(null);

export function useTable(): TableContextValue {
  const table = useContext(TableContext);
  if (!table) throw new Error('This part belongs inside a table');
  return table;
}

export function useSource<T, Selected>(
  source: Source<T>,
  select: (value: T) => Selected,
): Selected {
  return useSyncExternalStore(
    source.subscribe,
    () => select(source.getState()),
    () => select(source.getInitialState()),
  );
}

/** Renders again only when the selected value changes, so select nothing that is made anew. */
export const useView = <Selected>(select: (view: TableView) => Selected): Selected =>
  useSource(useTable().views, select);

export const useCommands = (): Commands => useTable().commands;

export const focusTable = ({ root }: Pick<TableContextValue, 'root'>): void =>
  root.current?.focus({ preventScroll: true });

/** Hands focus back to the table if it is inside an element that goes away. */
export function useFocusReturn(element: RefObject<HTMLElement | null>): void {
  const table = useTable();
  useIsomorphicLayoutEffect(() => {
    const leaving = element.current;
    return () => {
      // Only `:focus-within` sees into a slot, but jsdom, where hosts run their tests, can miss it.
      if (leaving?.querySelector(':focus') || leaving?.matches(':focus-within')) focusTable(table);
    };
  }, [element, table]);
}
