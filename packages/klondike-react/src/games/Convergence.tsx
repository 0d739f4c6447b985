import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from 'react';
import type { ConvergenceLayout } from '#core/convergence/deal';
import type { ConvergenceOptions } from '#core/convergence/rules';
import { createHostStore } from '../store/publicStore';
import type { SolitaireEvents, SolitaireStore, StoreOptions } from '../store/types';
import type { TableProps, WithStore } from '../table/props';
import { SolitaireTable } from '../table/SolitaireTable';
import { convergenceKit } from './convergenceKit';

export interface ConvergenceStoreOptions extends StoreOptions<
  ConvergenceOptions,
  ConvergenceLayout
> {
  /**
   * How many free cells there are. It locks that setting, and a change applies from the next deal.
   * @defaultValue 4
   */
  freeCells?: 4 | 5 | 6 | 7 | '4' | '5' | '6' | '7';
}

export type ConvergenceProps = TableProps<ConvergenceOptions> &
  WithStore<ConvergenceOptions, ConvergenceStoreOptions>;

/** A store for one `<Convergence store={…}/>`. It does no I/O and starts no timer until that mounts. */
export function createConvergenceStore({
  freeCells,
  ...options
}: ConvergenceStoreOptions &
  SolitaireEvents<ConvergenceOptions> = {}): SolitaireStore<ConvergenceOptions> {
  return createHostStore(convergenceKit, { ...options, variant: freeCells });
}

/** A whole game of Convergence: styled, sized to its parent and saved in `localStorage`. */
export const Convergence: ForwardRefExoticComponent<
  ConvergenceProps & RefAttributes<HTMLDivElement>
> = /* @__PURE__ */ forwardRef<HTMLDivElement, ConvergenceProps>(function Convergence(
  { freeCells, ...props },
  ref,
) {
  return (
    <SolitaireTable kit={convergenceKit} props={{ ...props, variant: freeCells }} rootRef={ref} />
  );
});
