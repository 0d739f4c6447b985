import {
  forwardRef,
  useMemo,
  type ForwardedRef,
  type ForwardRefExoticComponent,
  type ReactNode,
  type RefAttributes,
} from 'react';
import type { SolitaireEvents } from '../store/events';
import type { GameModule } from '../store/gameModule';
import { createHostStore } from '../store/publicStore';
import type { SolitaireStore, StoreOptions } from '../store/types';
import { createReader, parseRecord } from '../values/reader';
import { readProps } from './readProps';
import { CALLBACKS, readCallbacks, readStoreOptions } from './readStoreOptions';
import { SolitaireTable } from './SolitaireTable';
import { splitRules, type AnyTableProps } from './splitProps';

/** A game's component. Its `ref` gives the table's `div`. */
export type GameComponent<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>;

interface GameTableProps {
  module: GameModule;
  props: AnyTableProps;
  /** The `options` of a game that the host defined. */
  ownRules?: unknown;
  rootRef: ForwardedRef<HTMLDivElement>;
}

/** The table, for props as a host gives them. */
export function GameTable({ module, props, ownRules, rootRef }: GameTableProps): ReactNode {
  const read = useMemo(() => readProps(module, props, ownRules), [module, props, ownRules]);
  return <SolitaireTable module={module} props={read} rootRef={rootRef} />;
}

export function createGameComponent(
  displayName: string,
  module: GameModule,
): GameComponent<AnyTableProps> {
  const Game = forwardRef<HTMLDivElement, AnyTableProps>((props, ref) => (
    <GameTable module={module} props={props} rootRef={ref} />
  ));
  Game.displayName = displayName;
  return Game;
}

export function createGameStore<Options>(
  module: GameModule<Options>,
  given?: StoreOptions<Options, unknown> & SolitaireEvents<Options>,
): SolitaireStore<Options> {
  const reader = createReader();
  const record = reader.value('options', given, parseRecord) ?? {};
  const read = {
    ...readStoreOptions(reader, module, record, record.options),
    ...readCallbacks(reader, record, CALLBACKS),
  };
  reader.strays("a store's options", record, [...Object.keys(read), 'options']);
  const [rules, options] = splitRules(module, read);
  return createHostStore(module, { ...options, rules, mistakes: reader.mistakes });
}
