import { badArgument } from '../result';
import { defineSolitaire } from './defineSolitaire';
import type { PileDefinition, SolitaireDefinition } from './definition';
import type { SolitaireGame } from './game';
import { meaningOf } from './meaning';
import { checkRecord, type AnyOptions } from './options';
import type { Definition } from './pileSet';

/** The fields of a definition that a house rule replaces. `piles` and `options` change in part. */
export interface HouseRules<Options = unknown> extends Partial<
  Omit<SolitaireDefinition<Options>, 'piles' | 'options'>
> {
  /** The new game's own name, under which it is saved. */
  name: string;
  /** The fields that change, for each kind of pile that changes. */
  piles?: Record<string, Partial<PileDefinition<Options>>>;
  /** The values of each option that changes, the default first. */
  options?: { [Name in keyof Options]?: readonly Options[Name][] };
}

/** What still holds under other rules. The rest was proved or worded for the rules as they were. */
function inherited(definition: Definition): Definition {
  const { nextSafe } = definition;
  return {
    ...definition,
    title: undefined,
    winnableDeal: undefined,
    misplaced: undefined,
    nextSafe: meaningOf(nextSafe) && nextSafe,
  };
}

/**
 * Makes a game that differs from another in a few rules. It has its own name, saves and statistics,
 * and its hints come from the general search. A faulty change throws at once.
 * @example
 * const openKlondike = withHouseRules(klondike, {
 *   name: 'open-klondike',
 *   piles: { tableau: { land: Rules.downInAlternatingColours } },
 * });
 */
export function withHouseRules<Options, Layout, Given>(
  game: SolitaireGame<Options, Layout, Given>,
  changes: HouseRules<NoInfer<Options>>,
): SolitaireGame<Options, Layout, Given>;
export function withHouseRules(
  game: SolitaireGame,
  changes: HouseRules<AnyOptions>,
): SolitaireGame {
  if (!game?.table) badArgument('withHouseRules: game', game, 'a game such as klondike');
  checkRecord('withHouseRules: the changes', changes);
  const { name, piles = {}, options = {} } = changes;
  if (name === undefined || name === game.name) {
    badArgument('withHouseRules: name', name, "the new game's own, so that it has its own saves");
  }
  checkRecord('withHouseRules: piles', piles);
  checkRecord('withHouseRules: options', options);

  const base = inherited(game.table.definition);
  const changedPiles = Object.entries(piles).map(([kind, pile]) => {
    checkRecord(`withHouseRules: piles.${kind}`, pile);
    const old = Object.hasOwn(base.piles, kind) ? base.piles[kind] : undefined;
    if (!old && !pile.role) {
      const kinds = Object.keys(base.piles).join(', ');
      badArgument('withHouseRules: a key of piles', kind, `one of ${kinds}, or have a role`);
    }
    return [kind, { ...old, ...pile }];
  });
  const changedOptions = Object.entries(options).flatMap(([option, values]) =>
    values ? [[option, values] as const] : [],
  );
  const defaults = Object.fromEntries(changedOptions.map(([option, all]) => [option, all[0]]));
  const { completeOptions } = base;
  return defineSolitaire<AnyOptions>({
    ...base,
    // The game's own defaults may no longer be among the values.
    completeOptions: completeOptions && ((chosen) => completeOptions({ ...defaults, ...chosen })),
    ...changes,
    piles: { ...base.piles, ...Object.fromEntries(changedPiles) },
    options: { ...base.options, ...Object.fromEntries(changedOptions) },
  });
}
