// These are constants rather than re-exports. The solvers load the same modules on demand, and
// esbuild would then put any that the index re-exports in the first load of every host.
import { Cards as coreCards } from '#core/cards/cards';
import { defineSolitaire as define } from '#core/solitaire/defineSolitaire';
import { Rules as coreRules } from '#core/solitaire/rules';

/**
 * Makes a game for `<Solitaire game>` from a description of its piles, its deal and its rules.
 * It is the same function as `klondike-core`'s.
 */
export const defineSolitaire: typeof define = define;

/**
 * Named rules for `defineSolitaire`. Each brings its own code and the words for its refusals.
 * @example land: [Rules.downInAlternatingColours, Rules.kingsOnly]
 */
export const Rules: typeof coreRules = coreRules;

/** Helpers for decks, hands and piles. A zone's top card is its last, and no input is changed. */
export const Cards: typeof coreCards = coreCards;
