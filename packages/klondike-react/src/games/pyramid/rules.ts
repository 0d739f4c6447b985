// A constant rather than a re-export, for the reason that solitaire/define.ts gives.
import { pyramid as rules, type PyramidLayout } from '#core/games/pyramid/pyramid';
import type { SolitaireGame } from '#core/solitaire/game';
import type { NoOptions } from '#core/solitaire/types';

/** The rules of Pyramid, for `withHouseRules`. It is the same object as `klondike-core`'s. */
export const pyramid: SolitaireGame<NoOptions, PyramidLayout, NoOptions> = rules;
