import { forwardRef, type ForwardedRef, type ReactNode, type RefAttributes } from 'react';
import type { SolitaireGame } from '#core/solitaire/game';
import { GameTable, createGameStore } from '../../root/createGame';
import type { TableProps, WithStore } from '../../root/props';
import type { Settings } from '../../shared/settings';
import type { SolitaireEvents } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import type { SolitaireStore, StoreOptions } from '../../store/types';
import { createReader } from '../../values/reader';
import { GameBoundary } from './GameBoundary';
import { moduleOf } from './moduleOf';

export interface SolitaireStoreOptions<
  Options = unknown,
  Layout = unknown,
  Given = unknown,
> extends Omit<StoreOptions<Options, Layout>, 'difficulty'> {
  /**
   * The game's own options. Each locks its setting, and a change applies from the next deal.
   * @example `options={{ passes: 2 }}`
   */
  options?: Given;
}

export type SolitaireProps<Options = unknown, Layout = unknown, Given = unknown> = {
  /** A game made by `defineSolitaire`. Make it once, outside any component. */
  game: SolitaireGame<Options, Layout, Given>;
} & TableProps<NoInfer<Options>> &
  Pick<Settings, 'autoHome'> &
  NoInfer<WithStore<Options, SolitaireStoreOptions<Options, Layout, Given>>>;

/**
 * A store for one `<Solitaire game={game} store={…}/>`. It does no I/O and starts no timer until
 * that mounts.
 * @example const store = createSolitaireStore(yukon, { deal: 24 });
 */
export function createSolitaireStore<Options, Layout, Given>(
  game: SolitaireGame<Options, Layout, Given>,
  given?: NoInfer<SolitaireStoreOptions<Options, Layout, Given> & SolitaireEvents<Options>>,
): SolitaireStore<Options> {
  return createGameStore(moduleOf(game), given);
}

/** Each game's module, with the key that gives another game a table of its own. */
const tables = /* @__PURE__ */ new WeakMap<SolitaireGame, { module: GameModule; key: number }>();
let lastKey = 0;

function SolitaireOfAnyGame(
  { game, options, ...props }: SolitaireProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactNode {
  const reader = createReader();
  const table =
    tables.get(game) ?? reader.attempt(() => ({ module: moduleOf(game), key: ++lastKey }));
  if (table) tables.set(game, table);
  return (
    <GameBoundary key={table?.key} mistake={reader.mistakes[0]} onError={props.onError}>
      {table && <GameTable module={table.module} props={props} ownRules={options} rootRef={ref} />}
    </GameBoundary>
  );
}

/**
 * A whole table for any game made by `defineSolitaire`, with the props of `<Klondike>`.
 * @example <Solitaire game={yukon} assist />
 */
export const Solitaire: <Options, Layout, Given>(
  props: SolitaireProps<Options, Layout, Given> & RefAttributes<HTMLDivElement>,
) => ReactNode = /* @__PURE__ */ forwardRef(SolitaireOfAnyGame);
