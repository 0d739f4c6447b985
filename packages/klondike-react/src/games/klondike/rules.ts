// A constant rather than a re-export, for the reason that solitaire/define.ts gives.
import {
  klondike as rules,
  type KlondikeLayout,
  type KlondikeOptions,
} from '#core/games/klondike/klondike';
import type { GivenOptions } from '#core/solitaire/definition';
import type { SolitaireGame } from '#core/solitaire/game';

/** The rules of Klondike, for `withHouseRules`. It is the same object as `klondike-core`'s. */
export const klondike: SolitaireGame<
  KlondikeOptions,
  KlondikeLayout,
  GivenOptions<KlondikeOptions>
> = rules;
