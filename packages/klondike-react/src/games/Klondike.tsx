import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from 'react';
import type { KlondikeLayout } from '#core/klondike/deal';
import type { KlondikeOptions } from '#core/klondike/rules';
import { klondikeKit } from './klondikeKit';
import { createHostStore } from '../store/publicStore';
import type { SolitaireEvents, SolitaireStore, StoreOptions } from '../store/types';
import type { TableProps, WithStore } from '../table/props';
import { SolitaireTable } from '../table/SolitaireTable';

export interface KlondikeStoreOptions extends StoreOptions<KlondikeOptions, KlondikeLayout> {
  /**
   * How many cards a draw turns. It locks that setting, and a change applies from the next deal.
   * @defaultValue 1
   */
  draw?: 1 | 3 | '1' | '3';
}

export type KlondikeProps = TableProps<KlondikeOptions> &
  WithStore<KlondikeOptions, KlondikeStoreOptions>;

/** A store for one `<Klondike store={…}/>`. It does no I/O and starts no timer until that mounts. */
export function createKlondikeStore({
  draw,
  ...options
}: KlondikeStoreOptions & SolitaireEvents<KlondikeOptions> = {}): SolitaireStore<KlondikeOptions> {
  return createHostStore(klondikeKit, { ...options, variant: draw });
}

/** A whole game of Klondike: styled, sized to its parent and saved in `localStorage`. */
export const Klondike: ForwardRefExoticComponent<KlondikeProps & RefAttributes<HTMLDivElement>> =
  /* @__PURE__ */ forwardRef<HTMLDivElement, KlondikeProps>(function Klondike(
    { draw, ...props },
    ref,
  ) {
    return <SolitaireTable kit={klondikeKit} props={{ ...props, variant: draw }} rootRef={ref} />;
  });
