import { badArgument } from '../result';
import { defineSolitaire } from './defineSolitaire';
import type { GivenOptions, PileDefinition, SolitaireDefinition } from './definition';
import type { SolitaireGame } from './game';
import { checkRecord, resolve, type AnyOptions } from './options';
import type { Definition } from './pileSet';
import { homeIfUnneeded } from './rules/homeIfUnneeded';
import type { NoOptions } from './types';

/** A game's options, after a house rule has added some or given them other values. */
export type HouseOptions<Options, Changed> = Omit<Options, keyof Changed> & Changed;

/** The fields of a definition that a house rule replaces. `piles` and `options` change in part. */
export interface HouseRules<Options = unknown, Changed = NoOptions> extends Partial<
  Omit<SolitaireDefinition<NoInfer<HouseOptions<Options, Changed>>>, 'piles' | 'options'>
> {
  /** The new game's own name, under which it is saved. */
  name: string;
  /** The fields that change, for each kind of pile that changes. `null` removes a kind. */
  piles?: Record<string, Partial<PileDefinition<NoInfer<HouseOptions<Options, Changed>>>> | null>;
  /** The values of each option that changes or is new, the default first. */
  options?: { [Name in keyof Changed]: readonly Changed[Name][] };
}

type Changes = HouseRules<AnyOptions, AnyOptions>;

const without = <Value>(
  record: Readonly<Record<string, Value>>,
  keys: string[],
): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

function changePiles(
  base: Definition,
  { piles = {} }: Changes,
): Pick<Definition, 'piles' | 'places'> {
  checkRecord('withHouseRules: piles', piles);
  const changed = Object.entries(piles).map(([kind, pile]) => {
    if (pile !== null) checkRecord(`withHouseRules: piles.${kind}`, pile);
    const old = Object.hasOwn(base.piles, kind) ? base.piles[kind] : undefined;
    if (!old && !pile?.role) {
      const kinds = Object.keys(base.piles).join(', ');
      badArgument('withHouseRules: a key of piles', kind, `one of ${kinds}, or have a role`);
    }
    return [kind, { ...old, ...pile }];
  });
  const removed = Object.keys(piles).filter((kind) => piles[kind] === null);
  return {
    piles: without({ ...base.piles, ...Object.fromEntries(changed) }, removed),
    places: (options) =>
      [resolve(base.places, options)].flat().map((each) => without(each, removed)),
  };
}

function changeOptions(
  { options: old = {}, completeOptions }: Definition,
  { options = {} }: Changes,
): Pick<Definition, 'options' | 'completeOptions'> {
  checkRecord('withHouseRules: options', options);
  const defaults = Object.fromEntries(
    Object.entries(options).map(([name, all]) => [name, all?.[0]]),
  );
  return {
    options: { ...old, ...options },
    // The game's own function knows neither the new defaults nor the new options.
    completeOptions:
      completeOptions &&
      ((chosen) => {
        const given = { ...defaults, ...chosen };
        return { ...completeOptions(given), ...without(given, Object.keys(old)) };
      }),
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
export function withHouseRules<Options, Layout, const Changed = NoOptions>(
  game: SolitaireGame<Options, Layout>,
  changes: HouseRules<NoInfer<Options>, Changed>,
): SolitaireGame<
  HouseOptions<Options, Changed>,
  Layout,
  GivenOptions<HouseOptions<Options, Changed>>
>;
export function withHouseRules(game: SolitaireGame, changes: Changes): SolitaireGame {
  if (!game?.table) badArgument('withHouseRules: game', game, 'a game such as klondike');
  checkRecord('withHouseRules: the changes', changes);
  const { name } = changes;
  if (name === undefined || name === game.name) {
    badArgument('withHouseRules: name', name, "the new game's own, so that it has its own saves");
  }
  const base = game.table.definition;
  const { piles, places } = changePiles(base, changes);
  const { options, completeOptions } = changeOptions(base, changes);
  return defineSolitaire<AnyOptions>({
    ...base,
    // These were proved or worded for the rules as they were.
    title: undefined,
    winnableDeal: undefined,
    misplaced: undefined,
    nextSafe: base.nextSafe && homeIfUnneeded,
    draw: piles.stock && base.draw,
    places,
    completeOptions,
    ...changes,
    piles,
    options,
  });
}
