import { triPeaks, type TriPeaksLayout } from '#core/games/triPeaks/triPeaks';
import type { NoOptions } from '#core/solitaire/types';
import { createGameComponent, createGameStore, type GameComponent } from '../../root/createGame';
import type { TableProps, WithStore } from '../../root/props';
import { onDemand } from '../../shared/onDemand';
import type { SolitaireEvents } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import type { SolitaireStore, StoreOptions } from '../../store/types';
import { triPeaksEnglish } from './english';

export const triPeaksModule: GameModule<NoOptions> = {
  game: triPeaks,
  messages: triPeaksEnglish,
  grades: {
    cover: () => true,
    load: /* @__PURE__ */ onDemand(() => import('#core/games/triPeaks/gradedDeals')),
  },
  loadSolver: /* @__PURE__ */ onDemand(() => import('./solver')),
};

export type TriPeaksStoreOptions = StoreOptions<NoOptions, TriPeaksLayout>;

export type TriPeaksProps = TableProps<NoOptions> & WithStore<NoOptions, TriPeaksStoreOptions>;

/**
 * A store for one `<TriPeaks store={…}/>`. It does no I/O and starts no timer until that mounts.
 * @example const store = createTriPeaksStore({ deal: 24 });
 */
export const createTriPeaksStore = (
  options?: TriPeaksStoreOptions & SolitaireEvents<NoOptions>,
): SolitaireStore<NoOptions> => createGameStore(triPeaksModule, options);

/**
 * A whole game of TriPeaks: styled, sized to its parent and saved in `localStorage`.
 * @example <TriPeaks deal="daily" />
 */
export const TriPeaks: GameComponent<TriPeaksProps> = /* @__PURE__ */ createGameComponent(
  'TriPeaks',
  triPeaksModule,
);
