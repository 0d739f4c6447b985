import { freeCell, type FreeCellLayout, type FreeCellOptions } from '#core/games/freeCell/freeCell';
import { createGameComponent, createGameStore, type GameComponent } from '../../root/createGame';
import type { TableProps, WithStore } from '../../root/props';
import type { Settings } from '../../shared/settings';
import { onDemand } from '../../shared/onDemand';
import type { SolitaireEvents } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import type { SolitaireStore, StoreOptions } from '../../store/types';
import { freeCellEnglish } from './english';

export const freeCellModule: GameModule<FreeCellOptions> = {
  game: freeCell,
  messages: freeCellEnglish,
  offersAuto: true,
  trails: true,
  grades: {
    cover: ({ freeCells }) => freeCells > 1,
    load: /* @__PURE__ */ onDemand(() => import('#core/games/freeCell/gradedDeals')),
  },
  loadSolver: /* @__PURE__ */ onDemand(() => import('./solver')),
};

export interface FreeCellStoreOptions extends StoreOptions<FreeCellOptions, FreeCellLayout> {
  /**
   * How many free cells there are. It locks that setting, and a change applies from the next deal.
   * @defaultValue 4
   */
  freeCells?: 1 | 2 | 3 | 4 | '1' | '2' | '3' | '4';
}

export type FreeCellProps = TableProps<FreeCellOptions> &
  Pick<Settings, 'autoHome'> &
  WithStore<FreeCellOptions, FreeCellStoreOptions>;

/**
 * A store for one `<FreeCell store={…}/>`. It does no I/O and starts no timer until that mounts.
 * @example const store = createFreeCellStore({ freeCells: 3 });
 */
export const createFreeCellStore = (
  options?: FreeCellStoreOptions & SolitaireEvents<FreeCellOptions>,
): SolitaireStore<FreeCellOptions> => createGameStore(freeCellModule, options);

/**
 * A whole game of FreeCell: styled, sized to its parent and saved in `localStorage`.
 * @example <FreeCell freeCells={3} />
 */
export const FreeCell: GameComponent<FreeCellProps> = /* @__PURE__ */ createGameComponent(
  'FreeCell',
  freeCellModule,
);
