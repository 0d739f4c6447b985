// These are constants rather than re-exports. The solvers load the same modules on demand, and
// esbuild would then put any that the index re-exports in the first load of every host.
import { Cards as coreCards, type CardHelpers } from '#core/cards/cards';
import { Rules as coreRules } from '#core/solitaire/rules';
import type { NamedRules } from '#core/solitaire/rules/namedRules';
import { defineSolitaire as define } from '#core/solitaire/defineSolitaire';
import type {
  GivenOptions,
  SolitaireDefinition,
  SolitaireLayout,
} from '#core/solitaire/definition';
import type { SolitaireGame } from '#core/solitaire/game';
import {
  withHouseRules as vary,
  type HouseOptions,
  type HouseRules,
} from '#core/solitaire/houseRules';
import type { NoOptions } from '#core/solitaire/types';

/**
 * Makes a game for `<Solitaire game>` from a description of its piles, its deal and its rules.
 * It is the same function as `klondike-core`'s.
 */
export const defineSolitaire: <
  const Options = NoOptions,
  Kind extends string = string,
  Layout = SolitaireLayout,
>(
  definition: SolitaireDefinition<Options, Kind>,
) => SolitaireGame<Options, Layout, GivenOptions<Options>> = define;

/**
 * Makes a game that differs from another in a few rules, with its own name, saves and statistics.
 * It is the same function as `klondike-core`'s.
 * @example withHouseRules(golf, { name: 'two-pass-golf', draw: Rules.drawToWaste({ passes: 2 }) })
 */
export const withHouseRules: <Options, Layout, const Changed = NoOptions>(
  game: SolitaireGame<Options, Layout>,
  changes: HouseRules<NoInfer<Options>, Changed>,
) => SolitaireGame<
  HouseOptions<Options, Changed>,
  Layout,
  GivenOptions<HouseOptions<Options, Changed>>
> = vary;

/**
 * Named rules for `defineSolitaire`. Each brings its own code and the words for its refusals.
 * @example land: [Rules.downInAlternatingColours, Rules.kingsOnly]
 */
export const Rules: NamedRules = coreRules;

/** Helpers for decks, hands and piles. A zone's top card is its last, and no input is changed. */
export const Cards: CardHelpers = coreCards;
