import {
  convergence,
  type ConvergenceLayout,
  type ConvergenceOptions,
} from '#core/games/convergence/convergence';
import { createGameComponent, createGameStore, type GameComponent } from '../../root/createGame';
import type { TableProps, WithStore } from '../../root/props';
import { onDemand } from '../../shared/onDemand';
import type { SolitaireEvents } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import type { SolitaireStore, StoreOptions } from '../../store/types';
import wantedCss from '../../table/wanted.css?inline';
import { convergenceEnglish } from './english';

export const convergenceModule: GameModule<ConvergenceOptions> = {
  game: convergence,
  messages: convergenceEnglish,
  css: wantedCss,
  assist: true,
  offersAuto: true,
  grades: {
    cover: ({ freeCells }) => freeCells < 7,
    load: /* @__PURE__ */ onDemand(() => import('#core/games/convergence/gradedDeals')),
  },
  loadSolver: /* @__PURE__ */ onDemand(() => import('./solver')),
};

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

/**
 * A store for one `<Convergence store={…}/>`. It does no I/O and starts no timer until that mounts.
 * @example const store = createConvergenceStore({ freeCells: 5 });
 */
export const createConvergenceStore = (
  options?: ConvergenceStoreOptions & SolitaireEvents<ConvergenceOptions>,
): SolitaireStore<ConvergenceOptions> => createGameStore(convergenceModule, options);

/**
 * A whole game of Convergence: styled, sized to its parent and saved in `localStorage`.
 * @example <Convergence freeCells={5} />
 */
export const Convergence: GameComponent<ConvergenceProps> = /* @__PURE__ */ createGameComponent(
  'Convergence',
  convergenceModule,
);
