import { pyramid, type PyramidLayout } from '#core/games/pyramid/pyramid';
import type { NoOptions } from '#core/solitaire/types';
import { createGameComponent, createGameStore, type GameComponent } from '../../root/createGame';
import type { TableProps, WithStore } from '../../root/props';
import { onDemand } from '../../shared/onDemand';
import type { SolitaireEvents } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import type { SolitaireStore, StoreOptions } from '../../store/types';
import { pyramidEnglish } from './english';

export const pyramidModule: GameModule<NoOptions> = {
  game: pyramid,
  messages: pyramidEnglish,
  grades: {
    cover: () => true,
    load: /* @__PURE__ */ onDemand(() => import('#core/games/pyramid/gradedDeals')),
  },
  loadSolver: /* @__PURE__ */ onDemand(() => import('./solver')),
};

export type PyramidStoreOptions = StoreOptions<NoOptions, PyramidLayout>;

export type PyramidProps = TableProps<NoOptions> & WithStore<NoOptions, PyramidStoreOptions>;

/**
 * A store for one `<Pyramid store={…}/>`. It does no I/O and starts no timer until that mounts.
 * @example const store = createPyramidStore({ deal: 24 });
 */
export const createPyramidStore = (
  options?: PyramidStoreOptions & SolitaireEvents<NoOptions>,
): SolitaireStore<NoOptions> => createGameStore(pyramidModule, options);

/**
 * A whole game of Pyramid: styled, sized to its parent and saved in `localStorage`.
 * @example <Pyramid deal="daily" />
 */
export const Pyramid: GameComponent<PyramidProps> = /* @__PURE__ */ createGameComponent(
  'Pyramid',
  pyramidModule,
);
