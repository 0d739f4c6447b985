import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from 'react';
import { checkRecord } from '#core/solitaire/options';
import type { SolitaireEvents } from '../store/events';
import type { GameModule } from '../store/gameModule';
import { createHostStore } from '../store/publicStore';
import type { SolitaireStore, StoreOptions } from '../store/types';
import { SolitaireTable } from './SolitaireTable';
import { splitRules, type AnyTableProps } from './splitProps';

/** A game's component. Its `ref` gives the table's `div`. */
export type GameComponent<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>;

export function createGameComponent(
  displayName: string,
  module: GameModule,
): GameComponent<AnyTableProps> {
  const Game = forwardRef<HTMLDivElement, AnyTableProps>((props, ref) => (
    <SolitaireTable module={module} props={props} rootRef={ref} />
  ));
  Game.displayName = displayName;
  return Game;
}

export function createGameStore<Options>(
  module: GameModule<Options>,
  given: StoreOptions<Options, unknown> & SolitaireEvents<Options> = {},
): SolitaireStore<Options> {
  checkRecord('options', given);
  const [rules, options] = splitRules(module, given);
  return createHostStore(module, { ...options, rules });
}
