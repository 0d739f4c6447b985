import { spider, type SpiderLayout, type SpiderOptions } from '#core/games/spider/spider';
import { createGameComponent, createGameStore, type GameComponent } from '../../root/createGame';
import type { TableProps, WithStore } from '../../root/props';
import { onDemand } from '../../shared/onDemand';
import type { SolitaireEvents } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import type { SolitaireStore, StoreOptions } from '../../store/types';
import { spiderEnglish } from './english';

export const spiderModule: GameModule<SpiderOptions> = {
  game: spider,
  messages: spiderEnglish,
  grades: {
    cover: ({ suits }) => suits < 4,
    load: /* @__PURE__ */ onDemand(() => import('#core/games/spider/gradedDeals')),
  },
  loadSolver: /* @__PURE__ */ onDemand(() => import('./solver')),
};

export interface SpiderStoreOptions extends StoreOptions<SpiderOptions, SpiderLayout> {
  /**
   * How many suits the 104 cards have. It locks that setting, and a change applies from the next deal.
   * @defaultValue 1
   */
  suits?: 1 | 2 | 4 | '1' | '2' | '4';
}

export type SpiderProps = TableProps<SpiderOptions> & WithStore<SpiderOptions, SpiderStoreOptions>;

/**
 * A store for one `<Spider store={…}/>`. It does no I/O and starts no timer until that mounts.
 * @example const store = createSpiderStore({ suits: 2 });
 */
export const createSpiderStore = (
  options?: SpiderStoreOptions & SolitaireEvents<SpiderOptions>,
): SolitaireStore<SpiderOptions> => createGameStore(spiderModule, options);

/**
 * A whole game of Spider: styled, sized to its parent and saved in `localStorage`.
 * @example <Spider suits={2} />
 */
export const Spider: GameComponent<SpiderProps> = /* @__PURE__ */ createGameComponent(
  'Spider',
  spiderModule,
);
