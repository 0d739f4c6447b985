// A constant rather than a re-export, for the reason that solitaire/define.ts gives.
import {
  freeCell as rules,
  type FreeCellLayout,
  type FreeCellOptions,
} from '#core/games/freeCell/freeCell';
import type { GivenOptions } from '#core/solitaire/definition';
import type { SolitaireGame } from '#core/solitaire/game';

/** The rules of FreeCell, for `withHouseRules`. It is the same object as `klondike-core`'s. */
export const freeCell: SolitaireGame<
  FreeCellOptions,
  FreeCellLayout,
  GivenOptions<FreeCellOptions>
> = rules;
