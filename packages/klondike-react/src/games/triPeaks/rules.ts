// A constant rather than a re-export, for the reason that solitaire/define.ts gives.
import { triPeaks as rules, type TriPeaksLayout } from '#core/games/triPeaks/triPeaks';
import type { SolitaireGame } from '#core/solitaire/game';
import type { NoOptions } from '#core/solitaire/types';

/** The rules of TriPeaks, for `withHouseRules`. It is the same object as `klondike-core`'s. */
export const triPeaks: SolitaireGame<NoOptions, TriPeaksLayout, NoOptions> = rules;
