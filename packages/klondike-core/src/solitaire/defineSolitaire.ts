import { buildSolitaire } from './buildSolitaire';
import { checkedDeal } from './checkDeal';
import { checkDefinition, checkPlan, checkShape } from './checkDefinition';
import type { GivenOptions, SolitaireDefinition, SolitaireLayout } from './definition';
import type { SolitaireGame } from './game';
import { holdsOneCard, type Definition } from './pileSet';
import { oneCard } from './rules/cells';
import { playTrials } from './trialPlay';

/** A deal that picks cards by a test can fail on some shuffles only. */
const TRIAL_DEALS = 30;

/** A layout has room for one card in a cell or a single, so a save would lose a second. */
function withOneCardLimits(piles: Definition['piles']): Definition['piles'] {
  const limited = Object.entries(piles).map(([kind, pile]) => {
    const takesCards = pile.role === 'cell' || (holdsOneCard(pile.role) && pile.land);
    return [kind, takesCards ? { ...pile, land: [oneCard, pile.land ?? []].flat() } : pile];
  });
  return Object.fromEntries(limited);
}

/**
 * Makes a game from a description of its piles, its deal and its rules. Everything else follows:
 * moves, layout, keys, speech, undo, saves and hints. A faulty definition throws at once.
 * @example
 * const game = defineSolitaire({
 *   name: 'fan',
 *   piles: {
 *     foundation: { role: 'foundation', count: 4, land: Rules.upInSuit },
 *     tableau: { role: 'column', count: 13, lift: Rules.topCard, land: Rules.downInAnySuit },
 *   },
 *   places: { foundation: { x: 9, y: 0 }, tableau: { x: 0, y: 1 } },
 *   deal({ piles, faceUp }) {
 *     for (let row = 0; row < 4; row++) faceUp(piles('tableau'));
 *   },
 * });
 */
export function defineSolitaire<
  const Options = Record<never, never>,
  Kind extends string = string,
  Layout = SolitaireLayout,
>(
  definition: SolitaireDefinition<Options, Kind>,
): SolitaireGame<Options, Layout, GivenOptions<Options>>;
export function defineSolitaire(definition: Definition): SolitaireGame {
  checkShape(definition);
  const piles = withOneCardLimits(definition.piles);
  const checked = { ...definition, piles, deal: checkedDeal(definition) };
  const game = buildSolitaire(checked);
  const choices = Object.entries(game.optionValues).flatMap(([name, values]) =>
    values.map((value) => ({ [name]: value })),
  );
  // Trials find the faults now, and not when a player sits down or changes a setting.
  const variants = [{}, ...choices].map((chosen) => game.readOptions(chosen));
  for (const options of variants) {
    checkDefinition(definition, options);
    game.table.plans(options).forEach(checkPlan);
    game.deal(1, options);
  }
  for (let number = 2; number <= TRIAL_DEALS; number++) game.deal(number);
  playTrials(checked, variants);
  // House rules may change the piles, so they need the deal without its check against these.
  return { ...game, table: { ...game.table, definition: { ...definition, piles } } };
}
