import { badArgument, fail, ok, type Result } from '../result';
import { createDealing } from './dealing';
import type { GivenOptions, SolitaireDefinition, SolitaireLayout } from './definition';
import type { OptionValue, SolitaireGame } from './game';
import { createLayouts } from './layouts';
import { createMoveRules, type AnyPosition } from './moves';
import { dayNumber } from './numberedDeal';
import { chosenOptions, type AnyOptions } from './options';
import { createPileSet, type Definition } from './pileSet';
import { refusal } from './piles';
import { createTableRules } from './tableRules';
import type { Move, Refusal } from './types';

/** The most moves that `replay` accepts, and that a save keeps from the deal. */
export const MOST_MOVES = 10_000;

/** Without proved deals, the daily deals are the numbers that follow this one from 1970. */
const FIRST_UNPROVED_DAILY = 1_000_000;

/**
 * `defineSolitaire` without its checks. Our own games call this, so that a host who shows only
 * those does not download the checks.
 */
export function buildSolitaire<
  const Options = Record<never, never>,
  Kind extends string = string,
  Layout = SolitaireLayout,
>(
  definition: SolitaireDefinition<Options, Kind>,
): SolitaireGame<Options, Layout, GivenOptions<Options>>;
export function buildSolitaire(definition: Definition): SolitaireGame {
  const { name, completeOptions } = definition;
  const optionValues: Record<string, readonly OptionValue[]> = {};
  const defaults: Record<string, OptionValue | undefined> = {};
  for (const [option, values] of Object.entries(definition.options ?? {})) {
    optionValues[option] = values.filter((value) => value !== undefined);
    defaults[option] = values[0];
  }

  function readOptions(given?: unknown): AnyOptions {
    const chosen = chosenOptions(optionValues, given);
    return completeOptions?.(chosen) ?? { ...defaults, ...chosen };
  }

  const piles = createPileSet(definition);
  const rules = createMoveRules(definition, piles);
  const dealing = createDealing(definition, piles, rules);
  const layouts = createLayouts(definition, piles, rules, dealing);
  const { isWon, ...table } = createTableRules(definition, piles, rules, dealing);
  const deal = (number: number, given?: unknown): AnyPosition =>
    dealing.deal(number, readOptions(given));

  const own = (position: AnyPosition): AnyPosition =>
    position?.game === name ? position : badArgument('position', position, `a position of ${name}`);

  function play(position: AnyPosition, move: Move): Result<AnyPosition, Refusal> {
    const made = rules.perform(own(position), move);
    return made.ok ? ok(made.value.position) : made;
  }

  function replay(
    number: number,
    given: unknown,
    moves: unknown,
  ): Result<AnyPosition, Refusal & { step: number }> {
    let position: AnyPosition;
    try {
      position = deal(number, given);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return fail({ ...refusal('bad-deal'), reason: error.message, step: 0 });
    }
    if (!Array.isArray(moves)) {
      return fail({ ...refusal('bad-move'), reason: 'moves must be a list', step: 0 });
    }
    if (moves.length > MOST_MOVES) {
      return fail({ ...refusal('too-many-moves'), limit: MOST_MOVES, step: MOST_MOVES });
    }
    for (const [step, move] of moves.entries()) {
      const played = play(position, move);
      if (!played.ok) return fail({ ...played.error, step });
      position = played.value;
    }
    return ok(position);
  }

  const game: SolitaireGame<AnyOptions> = {
    name,
    optionValues,
    readOptions,
    deal,
    fromLayout: (layout, given) => layouts.fromLayout(layout, readOptions(given)),
    toLayout: (position) => layouts.toLayout(own(position)),
    legalMoves: (position) => rules.legalMoves(own(position)),
    play,
    perform: (position, move) => rules.perform(own(position), move),
    isWon: (position) => isWon(own(position)),
    replay,
    dailyDeal(date, given) {
      const day = dayNumber(date);
      return table.winnableDeal(day, readOptions(given)) ?? FIRST_UNPROVED_DAILY + day;
    },
    table,
  };
  return game;
}
