import { klondike, type KlondikeLayout, type KlondikeOptions } from '#core/games/klondike/klondike';
import { nextSafeMove } from '#core/games/klondike/safeMoves';
import { createGameComponent, createGameStore, type GameComponent } from '../../root/createGame';
import type { TableProps, WithStore } from '../../root/props';
import type { Settings } from '../../shared/settings';
import { onDemand } from '../../shared/onDemand';
import type { SolitaireEvents } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import type { SolitaireStore, StoreOptions } from '../../store/types';
import { klondikeEnglish } from './english';

export const klondikeModule: GameModule<KlondikeOptions> = {
  game: klondike,
  messages: klondikeEnglish,
  hasFairHints: true,
  trails: true,
  nextSafe: nextSafeMove,
  grades: {
    cover: ({ draw, passes }) => typeof passes !== 'number' || (draw === 3 && passes === 3),
    load: /* @__PURE__ */ onDemand(() => import('#core/games/klondike/gradedDeals')),
  },
  loadSolver: /* @__PURE__ */ onDemand(() => import('./solver')),
};

export interface KlondikeStoreOptions extends StoreOptions<KlondikeOptions, KlondikeLayout> {
  /**
   * How many cards a draw turns. It locks that setting, and a change applies from the next deal.
   * @defaultValue 1
   */
  draw?: 1 | 3 | '1' | '3';
  /**
   * How the game is scored. It locks that setting, and a change applies from the next deal.
   * @defaultValue 'none'
   */
  scoring?: 'none' | 'standard' | 'vegas';
  /**
   * How often the player may go through the stock. It locks that setting, and a change applies
   * from the next deal.
   * @defaultValue 'unlimited', or in Vegas the same as `draw`
   */
  passes?: 1 | 2 | 3 | '1' | '2' | '3' | 'unlimited';
}

export type KlondikeProps = TableProps<KlondikeOptions> &
  Pick<Settings, 'autoHome' | 'hints'> &
  WithStore<KlondikeOptions, KlondikeStoreOptions>;

/**
 * A store for one `<Klondike store={…}/>`. It does no I/O and starts no timer until that mounts.
 * @example const store = createKlondikeStore({ draw: 3 });
 */
export const createKlondikeStore = (
  options?: KlondikeStoreOptions & SolitaireEvents<KlondikeOptions>,
): SolitaireStore<KlondikeOptions> => createGameStore(klondikeModule, options);

/**
 * A whole game of Klondike: styled, sized to its parent and saved in `localStorage`.
 * @example <Klondike draw={3} scoring="standard" />
 */
export const Klondike: GameComponent<KlondikeProps> = /* @__PURE__ */ createGameComponent(
  'Klondike',
  klondikeModule,
);
